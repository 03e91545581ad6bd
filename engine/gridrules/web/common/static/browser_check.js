// Loads the page's `data-main` module, or says that the browser is too old for it. So it keeps to old syntax itself.

{
  const supports = (condition) => Boolean(window.CSS && CSS.supports(condition));
  const needed = [
    window.AbortSignal ? AbortSignal.timeout : null,
    [].findLast,
    window.HTMLDialogElement,
    supports("selector(:has(a))"),
    supports("(height: 1dvh)"),
  ];
  if (needed.every(Boolean)) {
    const main = document.createElement("script");
    main.type = "module";
    main.src = String(document.body.getAttribute("data-main"));
    document.head.appendChild(main);
  } else {
    const message = document.createElement("h1");
    message.className = "door";
    message.textContent =
      "This browser is too old for gridrules. Please use Safari 16, Chrome 108, Edge 108 or Firefox 121, or a later one.";
    document.body.textContent = "";
    document.body.appendChild(message);
  }
}
