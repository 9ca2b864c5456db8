// What Streamlit leaves undone: following the story, keeping the keyboard's place, and colouring menus.
if (!window.gameRunner) {
  window.gameRunner = true;
  const one = (selector) => document.querySelector(selector);
  const HEADER = 72;
  let beat = null, following = false, byKeyboard = false, queued = false, place = null;

  // Shows as much of what is new as fits, but never scrolls its beginning out of sight.
  const follow = (smooth) => {
    const main = one('[data-testid="stMain"]');
    const news = [...document.querySelectorAll(".st-key-story .turn:not(:empty), .st-key-now .turn, [data-news]")].pop();
    if (!main || !news) return;
    const start = main.scrollTop + news.getBoundingClientRect().top - HEADER;
    main.scrollTo({ top: Math.min(start, main.scrollHeight), behavior: smooth ? "smooth" : "instant" });
  };

  // Earlier turns are added above, and must not push away the one being read.
  const story = () => one(".transcript")?.getBoundingClientRect();
  const keepPlace = () => {
    if (!place || !(story()?.height > place.height)) return;
    one('[data-testid="stMain"]').scrollTop += story().bottom - place.bottom;
    place = null;
  };

  // A pressed button is gone after its turn, and would take the focus with it.
  const refocus = () => {
    if (document.activeElement !== document.body || one(".working") || matchMedia("(hover: none)").matches) return;
    const buttons = byKeyboard ? [...document.querySelectorAll(".st-key-open button")] : [];
    const next = buttons.find((button) => button.offsetParent) || one('[data-testid="stChatInputTextArea"]');
    next?.focus({ preventScroll: true });
  };

  const look = () => {
    queued = false;
    const app = one(".stApp");
    // Menus and dialogs are drawn outside the app's own element, which alone is told the theme.
    document.documentElement.style.colorScheme = getComputedStyle(app).colorScheme;
    const now = one("[data-beat]")?.dataset.beat ?? null, arriving = beat === null;
    if (now !== beat) following = now !== null;
    beat = now;
    keepPlace();
    if (!following) return;
    follow(!arriving && !matchMedia("(prefers-reduced-motion: reduce)").matches);
    if (app.dataset.testScriptState === "notRunning") refocus();
  };
  const soon = () => {
    if (!queued) requestAnimationFrame(look);
    queued = true;
  };
  const watched = ["class", "data-test-script-state"];
  new MutationObserver(soon).observe(document.body, { childList: true, subtree: true, attributeFilter: watched });
  new ResizeObserver(soon).observe(one('[data-testid="stMainBlockContainer"]'));

  for (const kind of ["wheel", "touchmove", "pointerdown", "keydown"]) {
    const leave = (event) => { if (!event.target.closest?.("textarea")) following = false; };
    addEventListener(kind, leave, { capture: true, passive: true });
  }
  // The second half of a double click, or a held key, would land on whatever the first one brought up.
  const swallow = (event) => {
    if (!event.target.closest?.('.st-key-open button, button[kind^="primary"]')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", (event) => {
    place = event.target.closest?.(".st-key-earlier") ? story() : null;
    byKeyboard = event.detail === 0;
    if (event.detail > 1) swallow(event);
  }, true);
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") swallow(event);
    if (event.key === "Escape" && !one('[role="dialog"]')) one(".st-key-stop button")?.click();
  }, true);
}
