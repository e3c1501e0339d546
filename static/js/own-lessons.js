// The library works without this. It guards unsaved work, and spares the teacher some scrolling.
const LONGEST_SIDE = 2000; // pixels, of a photograph that is too large to send as it is

const form = document.querySelector("form[data-unsaved]");
form?.addEventListener("input", () => (form.dataset.unsaved = "yes"));
form?.addEventListener("submit", () => (form.dataset.unsaved = "no"));
addEventListener("beforeunload", (event) => form?.dataset.unsaved === "yes" && event.preventDefault());

// A step that was moved stays on the screen.
document.addEventListener("htmx:afterSettle", () => document.activeElement.scrollIntoView({ block: "nearest" }));

async function smallerCopy(file) {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new File([await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 })], "picture.jpg");
}

// The server would refuse the whole form, and with it whatever was typed.
const upload = document.querySelector("input[data-largest]");
upload?.addEventListener("change", async () => {
  const [file] = upload.files;
  const isTooLarge = file?.size > Number(upload.dataset.largest);
  upload.setCustomValidity(isTooLarge ? upload.dataset.tooLarge : "");
  if (!isTooLarge) return;
  try {
    const chosen = new DataTransfer();
    chosen.items.add(await smallerCopy(file));
    if (upload.files[0] !== file) return;
    upload.files = chosen.files;
    upload.setCustomValidity("");
  } catch {
    upload.reportValidity();
  }
});

for (const link of document.querySelectorAll("a[data-line]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const box = document.getElementById("id_text");
    const text = box.value, lines = text.split("\n"), before = lines.slice(0, link.dataset.line - 1);
    const start = before.reduce((length, line) => length + line.length + 1, 0);
    // A browser scrolls to the caret when a field is focused, but never to a selection.
    box.setSelectionRange(start, start);
    box.blur();
    box.focus();
    box.setSelectionRange(start, start + (lines[before.length]?.length ?? 0));
  });
}
