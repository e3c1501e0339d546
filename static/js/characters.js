// Choosing a character of an inscription explains it and its phrase, and marks its other uses.
// The listeners are on the document, because a lesson's step can arrive after this has run.
const CHARACTER = ".inscription .tablet button";

function choose(chosen) {
  const figure = chosen.closest(".inscription");
  const glosses = figure.querySelectorAll(".glosses ul > li");
  for (const earlier of figure.querySelectorAll(".chosen")) earlier.classList.remove("chosen");
  figure.querySelectorAll(CHARACTER).forEach((button, index) => {
    const isChosen = button === chosen;
    button.setAttribute("aria-pressed", isChosen);
    button.tabIndex = isChosen ? 0 : -1;
    button.classList.toggle("same", button.textContent === chosen.textContent);
    if (!isChosen) return;
    const phrase = glosses[index].closest(".glosses > li");
    for (const part of [glosses[index], phrase]) part.classList.add("chosen");
    const said = [glosses[index].querySelector("p"), phrase.querySelector(":scope > p")];
    figure.querySelector("[role=status]").textContent = said.map((part) => part.textContent).join(". ");
  });
}

function neighbour(button, key) {
  const all = [...button.closest(".tablet").querySelectorAll("button")];
  const column = button.parentElement;
  const row = [...column.children].indexOf(button);
  const across = (other) => other?.children[row] ?? other?.lastElementChild;
  return {
    ArrowDown: all[all.indexOf(button) + 1] ?? button,
    ArrowUp: all[all.indexOf(button) - 1] ?? button,
    ArrowLeft: across(column.nextElementSibling) ?? button,
    ArrowRight: across(column.previousElementSibling) ?? button,
    Home: all[0],
    End: all.at(-1),
  }[key];
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches(CHARACTER)) return;
  choose(target);
  target.closest(".inscription").querySelector(".glosses ul > .chosen").scrollIntoView({ block: "nearest" });
});

// Heard first, so that the arrows do not also turn a projected lesson's page.
document.addEventListener(
  "keydown",
  (event) => {
    const next = event.target.matches(CHARACTER) && !event.altKey && neighbour(event.target, event.key);
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    next.focus();
    choose(next);
  },
  { capture: true },
);
