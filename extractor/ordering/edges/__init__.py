"""The edge-factored models of Abend, Cohen and Steedman (2015), which score neighbours only."""
