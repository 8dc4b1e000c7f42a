// Starts the page, or says why it cannot. Written in ES5, so that any browser can be told.
// biome-ignore-all lint/complexity/useArrowFunction: ES5
// biome-ignore-all lint/complexity/useOptionalChain: ES5

(function (script) {
  var root = document.documentElement;
  var notice = document.createElement("p");
  var main = document.createElement("script");
  var isRecent =
    "HTMLDialogElement" in window && // Safari 15.4
    "TransformStream" in window && // Firefox 102
    "throwIfAborted" in AbortSignal.prototype; // Chrome 100
  var trouble = root.getAttribute("data-trouble") || (!isRecent && root.getAttribute("data-old"));
  var wayOut = root.getAttribute("data-way-out");

  if (trouble) {
    notice.className = "card notice-card";
    (wayOut ? notice.appendChild(link(wayOut)) : notice).textContent = trouble;
    document.getElementsByTagName("main")[0].appendChild(notice);
  } else {
    main.type = "module";
    main.src = (script && script.getAttribute("data-main")) || "";
    document.head.appendChild(main);
  }

  /** @param {string} address */
  function link(address) {
    var button = document.createElement("a");
    button.className = "button primary big";
    button.href = address;
    button.target = "_blank";
    return button;
  }
})(document.getElementById("start"));
