// 1. Set up the drawing
// Draw only the relationships that a query returns.
:config autoComplete: false
