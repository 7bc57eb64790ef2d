// Whether the phone has lost the server. Streamlit then opens a dialog, which would block the taps.

const STATE = "data-test-connection-state";

export function watchConnection(onChange) {
  const app = document.querySelector("[data-testid=stApp]");
  const watcher = new MutationObserver(() => {
    const isLost = app.getAttribute(STATE) !== "CONNECTED";
    if (isLost) document.querySelector("[role=dialog] button[aria-label=Close]")?.click();
    onChange(isLost);
  });
  watcher.observe(app, { attributeFilter: [STATE] });
  watcher.observe(document.body, { childList: true, subtree: true });
}
