// @ts-check
// Fits the view to the window.
/** @import { PartHost } from "../host/interface.js" */

const FLOATING_BAR = ".svm-main > .svm-tucked-place";
const { style, classList } = document.documentElement;

/** The view takes all of the window that is below it. @param {HTMLElement} main @param {Element} area */
function fitView(main, area) {
  const [view, tucked] = [main.querySelector(".svm-view-place"), main.querySelector(FLOATING_BAR)];
  const bar = tucked?.clientHeight ?? 0;
  style.setProperty("--svm-bar", `${bar}px`);
  if (!(view instanceof HTMLElement)) return;
  const top = view.getBoundingClientRect().top + area.scrollTop;
  view.style.setProperty("--svm-room", `${Math.floor(innerHeight - top - bar - 8)}px`);
}

/**
 * Gives a function that fits the page at once. It is also fitted whenever a size changes.
 * @param {HTMLElement} main @param {PartHost} host @param {() => Element | null} scrollingArea
 */
export function keepFitted(main, host, scrollingArea) {
  /** @type {Element | undefined} */
  let watched;
  // A room cannot scroll, so a presentation has the largest text with which all of it fits.
  const fit = () => {
    const area = scrollingArea();
    if (host.isHolding || !area) return;
    // The bar comes and goes with the sidebar, which on a phone changes no other size.
    const bar = main.querySelector(FLOATING_BAR);
    if (bar && bar !== watched) sizes.observe((watched = bar));
    const isPresenting = classList.contains("svm-presenting") && innerWidth > 640;
    for (let size = 19; size >= 12; size--) {
      style.setProperty("--svm-text", `${size}px`);
      fitView(main, area);
      if (!isPresenting || area.scrollHeight <= area.clientHeight + 1) return;
    }
  };
  let waiting = 0;
  const fitSoon = () => {
    cancelAnimationFrame(waiting);
    waiting = requestAnimationFrame(fit);
  };
  const sizes = new ResizeObserver(fitSoon);
  sizes.observe(main);
  for (const name of ["resize", "svm-typeset"]) window.addEventListener(name, fitSoon);
  return fit;
}
