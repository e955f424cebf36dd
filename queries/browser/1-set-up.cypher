// 1. Draw only the relationships that a query returns
:config autoComplete: false
