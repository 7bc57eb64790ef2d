"""The stage, on which Python rolls the dice and the browser plays them back.

| Module | Its job |
| --- | --- |
| `picture` | lays the stage under a page's charts |
| `scenes`, `loaded_die`, `suspects`, `boards` | what each kind of scene is told |
| `hands`, `lanes` | the dice to draw, and where on the charts their rolls pile up |
| `reel` | which rolls are sent, and in what form |
| `player` | keeps the browser, the page's `rolled` and `seed`, and the link in step |
| `web/` | the playing and the drawing; `stage.js` says what a scene's script provides |
"""
