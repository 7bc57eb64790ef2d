// The browser's half of library.py: it hands the server the lesson that is playing, and opens the editor.

import { component } from "../dicelab.host/component.js";
import { Editor } from "./editor.js";
import * as shelf from "./shelf.js";

let editor;
let handed = {}; // the id of the lesson that the server was last given, and its stored text then

// `text` is what the server gets, where the browser could not keep it.
function hand(link, id, unkept) {
  handed = { id, text: shelf.textOf(id) };
  link.send({ do: "hold", id, text: unkept ?? handed.text, isKept: !unkept });
}

function keepInStep({ id, isHeld, arrived }, link) {
  if (!arrived) {
    const isEdited = handed.id !== id || handed.text !== shelf.textOf(id);
    if (!isHeld || isEdited) hand(link, id);
    return;
  }
  try {
    hand(link, shelf.keep(arrived, "opening the link", id));
  } catch {
    hand(link, id, shelf.asText(arrived));
  }
}

export default component((parent, data, link) => {
  editor ??= new Editor((id) => (handed = { id, text: shelf.textOf(id) }));
  editor.follow(parent, data, link);
  if (data.playing && !data.editor && link.isCurrent()) keepInStep(data.playing, link);
});
