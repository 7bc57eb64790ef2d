"""The stage, on which Python rolls the dice and the browser plays them back.

| Module | Its job |
| --- | --- |
| `scenes`, `loaded_die`, `boards` | what each kind of scene is told |
| `hands`, `bars` | the dice to draw, and the bars that rolls pile up in |
| `reel` | which rolls are sent, and in what form |
| `player` | keeps the browser, the page's `rolled` and `seed`, and the link in step |
| `web/` | the playing and the drawing; `stage.js` says what a scene's script provides |
"""
