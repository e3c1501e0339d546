// Copies a text field. A school's server on plain http has no clipboard API, so the older way follows.
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    selectAll(field);
    return document.execCommand("copy");
  }
}

function selectAll(field) {
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
}

for (const button of document.querySelectorAll("[data-copy-field]")) {
  const field = document.getElementById(button.dataset.copyField);
  field.addEventListener("click", () => selectAll(field)); // Half a column would land in the wrong rows.
  button.addEventListener("click", async () => {
    const isCopied = await copy(field);
    button.nextElementSibling.textContent = isCopied ? button.dataset.copied : button.dataset.selected;
    if (isCopied) button.focus({ preventScroll: true });
  });
}
