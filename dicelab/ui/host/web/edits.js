// Notes whatever the visitor does that may change the question: any click or key outside a stage.

let edits = 0;

function note(event) {
  const isOnStage = event.composedPath().some((each) => each.classList?.contains("stage"));
  if (!isOnStage && event.key !== "Tab") edits += 1;
}
for (const type of ["pointerup", "keydown", "change"]) addEventListener(type, note, true);

export const lastEdit = () => edits;
