// The one owner of the address and the history. Streamlit's own writes to them are ignored.

const { pushState, replaceState } = History.prototype;
const MENU_LINKS = "a[data-testid=stSidebarNavLink], a[data-testid^=stTopNav][href]";
const LOGO = "button[data-testid=stLogoLink]";

const randomName = () => Math.random().toString(36).slice(2);
const isStreamlits = (pair) => /^embed(_options)?=/.test(pair);
const pairs = () => location.search.slice(1).split("&").filter(Boolean);

const firstEntry = randomName();
const embedding = pairs().filter(isStreamlits);
let root; // the folder that the pages are in, which a host or a proxy may choose
let moves = 0;

// The server calls the entry that the page was loaded in "", since it has not been told a name.
export function place() {
  const { entry } = history.state;
  return {
    moves,
    entry: entry === firstEntry ? "" : entry,
    path: location.pathname.slice(root.length),
    query: pairs().filter((pair) => !isStreamlits(pair)).join("&"),
  };
}

// On Community Cloud the app is in a frame, and the address bar belongs to the page around it.
function tellHost() {
  if (parent === window) return;
  const post = (message) => parent.postMessage({ stCommVersion: 1, ...message }, "*");
  post({ type: "SET_CURRENT_PAGE_NAME", currentPageName: place().path });
  post({ type: "SET_QUERY_PARAM", queryParams: location.search });
}

function write(method, entry, path, query) {
  const search = [query, ...embedding].filter(Boolean).join("&");
  const url = `${root}${path}${search && "?"}${search}`;
  // Safari throws if the history is written to more than ten times a second.
  if (method === pushState || url !== location.pathname + location.search) {
    method.call(history, { entry: entry || firstEntry }, "", url);
  }
  tellHost();
}

// Takes the server's address, unless it is for a page that the visitor has left since.
export function follow(told) {
  if (told.moves !== moves) return false;
  const isStep = told.entry !== place().entry;
  write(isStep ? pushState : replaceState, told.entry, told.path, told.query);
  if (isStep) document.querySelector("[data-testid=stMain]").scrollTo(0, 0);
  return true;
}

// `onMove` is called after the menu, Back or Forward.
export function own(paths, onMove) {
  const folders = location.pathname.replace(/\/$/, "").split("/");
  root = `${(paths.includes(folders.at(-1)) && folders.length > 1 ? folders.slice(0, -1) : folders).join("/")}/`;
  replaceState.call(history, { entry: firstEntry }, "");
  history.pushState = history.replaceState = () => {};

  function moved() {
    if (!history.state?.entry) replaceState.call(history, { entry: randomName() }, "");
    moves += 1;
    tellHost();
    onMove();
  }
  addEventListener("popstate", moved);
  // In the capture phase, so that the message is ready before Streamlit asks for the page.
  addEventListener(
    "click",
    (event) => {
      const link = event.target.closest?.(`${MENU_LINKS}, ${LOGO}`);
      const last = link?.pathname?.split("/").at(-1);
      const path = paths.includes(last) ? last : "";
      if (!link || path === place().path) return;
      write(pushState, randomName(), path, "");
      moved();
    },
    true,
  );
}
