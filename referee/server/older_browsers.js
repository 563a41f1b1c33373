// Runs before Streamlit's bundle, and supplies what it calls that Safari 16.4 to 18.3 lack. A browser that is older
// still must be able to read this file, to show why the page is empty, so it keeps to the syntax of 2015.
(function () {
  "use strict";

  function supply(owner, name, value) {
    if (!(name in owner)) Object.defineProperty(owner, name, { value: value, writable: true, configurable: true });
  }

  function parses(pattern, flags) {
    try {
      return Boolean(new RegExp(pattern, flags));
    } catch (error) {
      return false;
    }
  }

  function giveUp() {
    const root = document.getElementById("root");
    if (!root) return addEventListener("DOMContentLoaded", giveUp);
    document.getElementById("too-old").hidden = root.childElementCount > 0;
  }

  // Look-behind came with the class syntax that the bundle is written in, in Safari 16.4. Neither can be supplied.
  if (!parses("(?<=a)b", "")) return giveUp();
  addEventListener("error", giveUp);
  addEventListener("DOMContentLoaded", function () {
    const withdraw = function () {
      document.getElementById("too-old").hidden = true;
    };
    new MutationObserver(withdraw).observe(document.getElementById("root"), { childList: true });
  });

  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  supply(iterators, "toArray", function () {
    return Array.from(this);
  });
  ["map", "filter", "flatMap"].forEach(function (name) {
    supply(iterators, name, function (callback) {
      return Array.from(this)[name](callback).values();
    });
  });
  ["every", "find", "forEach", "reduce", "some"].forEach(function (name) {
    supply(iterators, name, function () {
      return Array.prototype[name].apply(Array.from(this), arguments);
    });
  });

  // The `v` flag came in Safari 17. The patterns that the bundle makes as it starts mean the same under `u`.
  if (!parses("", "v")) {
    const made = function (Native, given) {
      return new Native(given[0], typeof given[1] === "string" ? given[1].replace("v", "u") : given[1]);
    };
    window.RegExp = new Proxy(RegExp, {
      construct: made,
      apply: function (Native, _, given) {
        return made(Native, given);
      },
    });
  }
})();
