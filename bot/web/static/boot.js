// A script or style sheet that fails to load is tried again. It is no module, so that it runs first.

addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof Element && target.matches("script, [rel=stylesheet]"))
      dispatchEvent(new Event("unloaded"));
  },
  true,
);

// Reloading with no connection would leave the browser's own error page, which never tries again.
addEventListener(
  "unloaded",
  async () => {
    do await new Promise((resolve) => setTimeout(resolve, 2000));
    while (!(await fetch("door").catch(() => null))?.ok);
    location.reload();
  },
  { once: true },
);
