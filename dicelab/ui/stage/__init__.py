"""The stage, on which Python rolls the dice and the browser plays them back.

| Module | Its job |
| --- | --- |
| `picture` | lays the stage under a page's charts |
| `scenes`, `boards`, `loaded_die`, `loaded_die_rolls` | the data for each kind of scene |
| `hands`, `lanes` | the dice to draw, and where on the charts their rolls pile up |
| `reel` | which rolls are sent to the browser |
| `throws`, `number_roles` | one roll as JSON: its dice, and a game's rounds and changing numbers |
| `player` | keeps the browser, the page's `rolled` and `seed`, and the link in step |
| `web/` | the playing and the drawing; `stage.js` says what a scene's script provides |
"""
