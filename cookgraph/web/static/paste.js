// Draws the recipe while it is typed, by sending the form and taking the result from the answer.
(() => {
  const [text, result, example] = ["text", "result", "example"].map((id) => document.getElementById(id));
  const PAUSE = 200; // milliseconds without a key
  let timer, pending;

  async function draw() {
    pending?.abort();
    const { signal } = (pending = new AbortController());
    try {
      const body = new URLSearchParams({ text: text.value });
      const response = await fetch(text.form.action, { method: "POST", body, signal });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const answer = page.getElementById("result")?.childNodes;
      if (answer) result.replaceChildren(...answer);
      else complain(page.querySelector(".problem")?.textContent ?? response.statusText);
    } catch {
      if (!signal.aborted) complain("the explorer does not answer; is `cookgraph serve` running?");
    }
  }

  function complain(message) {
    const problem = Object.assign(document.createElement("p"), { className: "problem", role: "alert" });
    problem.textContent = message;
    result.replaceChildren(problem);
  }

  text.addEventListener("input", () => {
    example.hidden = Boolean(text.value);
    clearTimeout(timer);
    timer = setTimeout(draw, PAUSE);
  });
  text.form.addEventListener("submit", (event) => {
    event.preventDefault();
    draw();
  });
  example.addEventListener("click", () => {
    text.value = text.placeholder;
    text.focus();
    text.dispatchEvent(new Event("input"));
  });
  example.hidden = Boolean(text.value);
})();
