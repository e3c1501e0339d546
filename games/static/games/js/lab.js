// Lets the throws of a chart arrive one after another. The page already shows where they end.
const FULL_BAR = 0.5; // The share that fills a bar, as in lab.py.
const SECONDS_FOR_A_TENFOLD = 1.5, SECONDS_FOR_NEWS = 0.9;
const still = matchMedia("(prefers-reduced-motion: reduce)");
const formats = [0, 1, 2, 3, 4, 5].map((digits) => (
  new Intl.NumberFormat(document.documentElement.lang, { minimumFractionDigits: digits, maximumFractionDigits: digits })
));

class Chart {
  constructor(element) {
    this.element = element;
    this.find = (selector) => element.querySelector(selector);
    this.steps = element.dataset.steps.split(" ").map((step) => step.split(",").map(Number));
    this.points = this.find(".running").getAttribute("points").split(" ");
    this.last = this.steps.length - 1;
    this.slider = this.find(".replay input");
    this.lastWords = new Map([...element.querySelectorAll(".readout dd, .bars b")].map((part) => [part, part.textContent]));
    if (this.slider) this.offerControls();
  }

  offerControls() {
    const { slider } = this, button = this.find(".replay button");
    Object.assign(slider, { max: this.last, hidden: false });
    button.hidden = false;
    button.addEventListener("click", () => this.playAll());
    slider.addEventListener("input", () => {
      cancelAnimationFrame(this.frame);
      this.element.classList.remove("arriving");
      this.show(slider.valueAsNumber);
    });
    this.show(this.last);
  }

  show(step) {
    const [count, ...hits] = this.steps[step], [x, y] = this.points[step].split(",");
    const write = (part, words) => (part.textContent = step === this.last ? this.lastWords.get(part) : words);
    this.find(".running").setAttribute("points", this.points.slice(0, step + 1).join(" "));
    this.find(".head").setAttribute("cx", x);
    this.find(".head").setAttribute("cy", y);
    this.element.querySelectorAll(".bars li").forEach((bar, row) => {
      const share = hits[row] / count;
      bar.querySelector("rect").setAttribute("width", `${100 * Math.min(1, share / FULL_BAR)}%`);
      write(bar.querySelector("b"), `${formats[bar.dataset.decimals].format(100 * share)}%`);
    });
    const throws = write(this.find("[data-count]"), formats[0].format(count));
    const observed = write(this.find("[data-observed]"), this.find(".watched b").textContent);
    if (this.slider) Object.assign(this.slider, { value: step, ariaValueText: `${throws}: ${observed}` });
  }

  // Each tenfold takes as long as the last, so the line's head crosses the chart at one speed.
  play(from, seconds) {
    cancelAnimationFrame(this.frame);
    const start = performance.now(), to = this.steps[this.last][0];
    const advance = () => {
      const done = Math.min(1, (performance.now() - start) / 1000 / seconds), count = from * (to / from) ** done;
      this.show(done === 1 ? this.last : this.steps.findIndex(([throws]) => throws >= Math.floor(count)));
      this.element.classList.toggle("arriving", done < 1);
      if (done < 1 && this.element.isConnected) this.frame = requestAnimationFrame(advance);
    };
    advance();
  }

  playAll() {
    this.play(1, SECONDS_FOR_A_TENFOLD * Math.max(2, Math.log10(this.steps[this.last][0])));
  }
}

// A class's chart is replaced as throws come in, and goes on from where the last one ended.
let chart;
function takeUp() {
  const element = document.querySelector(".observed[data-steps]"), before = chart?.steps.at(-1)[0];
  if (!element || element === chart?.element) return;
  chart = new Chart(element);
  if (still.matches || document.hidden) return;
  if (chart.slider) chart.playAll();
  else if (before < chart.steps.at(-1)[0]) chart.play(before, SECONDS_FOR_NEWS);
}
takeUp();
document.addEventListener("htmx:afterSwap", takeUp);
