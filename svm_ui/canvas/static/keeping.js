// During a lesson the address is the lesson's, so the tab keeps the link to the user's own work.
// After a reload the server knows no such work, and gets it back from here.
const KEY = "svm-own-work";

let askedFor = null;

export function keepOwnWork({ token, own }, post) {
  try {
    if (own) return sessionStorage.setItem(KEY, own);
    const query = sessionStorage.getItem(KEY);
    if (!query || own === "" || askedFor === token) return;
    askedFor = token;
    post("own work", { query });
  } catch {
    // The browser may forbid storage, and the app works without it.
  }
}
