// Arranges the page as each reply says: see `_screen` in browser.py. The styles follow <html>'s data.

import { fit } from "./fit.js";
import { showStep } from "./steps.js";
import { followWhy } from "./why_fold.js";

export function arrange(screen) {
  showStep(screen);
  fit(screen);
  followWhy();
}
