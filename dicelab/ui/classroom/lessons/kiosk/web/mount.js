// Streamlit's way in. There is one kiosk, which outlasts every change of page.

import { component } from "../dicelab.host/component.js";
import { Kiosk } from "./kiosk.js";

let kiosk;

export default component((parent, data, link) => {
  if (!kiosk?.isOn) kiosk = new Kiosk();
  kiosk.show(parent, data, link);
});
