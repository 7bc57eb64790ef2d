// Each page's stage, by its key. They are kept, since Streamlit may mount one anew in mid-roll.

export const stages = new Map();

// Present keeps a stage on the page while another step is shown.
export const visibleStage = () =>
  [...stages.values()].find(
    ({ root, playback }) => playback && root.isConnected && getComputedStyle(root).visibility === "visible",
  );
