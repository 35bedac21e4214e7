// Says why the page cannot run, if it cannot. It is a plain script beside index.html, so that it still
// runs where modules do not: from file://, or when a release's folder is missing.
(() => {
  const { release, wasmBytes } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  const curtain = /** @type {HTMLElement} */ (document.getElementById("curtain"));
  const [progress] = curtain.getElementsByTagName("progress");
  const [detail] = curtain.getElementsByTagName("code");
  let givenUp = false;

  /** Leaves the sentences in the reader's language, if it is one of the three. */
  function chooseLanguage() {
    const wanted = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
    const code = wanted.map((locale) => locale.slice(0, 2).toLowerCase()).find((two) => /ca|es|en/.test(two));
    document.documentElement.lang = code ?? "en";
    for (const other of curtain.querySelectorAll(`[lang]:not([lang=${code ?? "en"}])`)) other.remove();
  }

  /** @type {import("./types.js").Curtain["giveUp"]} */
  function giveUp(why, particulars = "") {
    if (givenUp) return;
    givenUp = true;
    document.getElementById("mirror")?.replaceChildren();
    detail.textContent = particulars;
    for (const part of curtain.querySelectorAll("[data-when]")) {
      part.toggleAttribute("hidden", !part.matches(`[data-when~=${why}]`));
    }
    curtain.hidden = false;
  }

  /** @param {unknown} error */
  const fail = (error) => giveUp("failed", String(error));

  async function start() {
    if (location.protocol === "file:") return giveUp("from-disk", "python3 -m http.server");
    if (!globalThis.WebAssembly || !("Tag" in WebAssembly)) return giveUp("old-browser");
    if (!document.createElement("canvas").getContext("webgl2")) return giveUp("no-webgl");
    /** @type {typeof import("./main.js") | void} */
    const main = await import(`./${release}/main.js`).catch(() => giveUp("missing", `${release}/*.js`));
    await main?.run({
      giveUp,
      showProgress: (bytes) => (progress.value = bytes / Number(wasmBytes)),
      lift: () => (curtain.hidden = !givenUp),
    });
  }

  chooseLanguage();
  document.getElementById("reload")?.addEventListener("click", () => location.reload());
  start().catch(fail);
})();
