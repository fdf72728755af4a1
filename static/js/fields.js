// What a form shows, what it showed, and whether someone is at work in it.

const isBox = (field) => field.type === "checkbox" || field.type === "radio";
export const isField = (node) => node.matches?.("input:not([type=hidden]), select, textarea");

function valuesOf(field, shown) {
  if (isBox(field)) return (shown ? field.defaultChecked : field.checked) ? [field.value] : [];
  if (field.tagName !== "SELECT") return [shown ? field.defaultValue : field.value];
  const options = [...field.options];
  const chosen = options.filter((option) => (shown ? option.defaultSelected : option.selected));
  return (chosen.length || field.multiple ? chosen : options.slice(0, 1)).map((o) => o.value);
}

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const named = (form, name) => [...form.elements].filter((f) => isField(f) && f.name === name);
const groupValues = (form, name, shown) => named(form, name).flatMap((f) => valuesOf(f, shown));

export const typedIn = (form) =>
  [...form.querySelectorAll("input[type=text], input:not([type]), textarea")].filter(
    (field) => field.value !== field.defaultValue,
  );

export function isBeingEdited(field) {
  if (field.readOnly) return false;
  const typing = field === document.activeElement && !isBox(field);
  return typing || !same(valuesOf(field, false), valuesOf(field, true));
}

// What the server will hold once the form's earlier edits have arrived.
const expected = new WeakMap();

export function expect(form, name, values) {
  if (!expected.has(form)) expected.set(form, new Map());
  if (values) expected.get(form).set(name, values);
  else expected.get(form).delete(name);
}

// The changed fields of a `data-edit` form, each with the value that it replaces.
export function edits(form) {
  const pairs = [];
  const fields = [...form.elements].filter((field) => isField(field) && field.name);
  for (const name of new Set(fields.map((field) => field.name))) {
    const now = groupValues(form, name, false);
    const was = expected.get(form)?.get(name) ?? groupValues(form, name, true);
    if (same(now, was)) continue;
    pairs.push(...now.map((value) => [name, value]));
    pairs.push(...(was.length ? was : [""]).map((value) => [`was.${name}`, value]));
    expect(form, name, now);
  }
  return pairs;
}

export const editedNames = (pairs) =>
  new Set(pairs.filter(([name]) => name.startsWith("was.")).map(([name]) => name.slice(4)));

// Saved values become the ones shown; whatever was typed since stays.
export function settle(form, pairs) {
  for (const name of editedNames(pairs)) {
    const saved = pairs.filter(([sent]) => sent === name).map(([, value]) => value);
    for (const field of named(form, name)) {
      const typed = field.value;
      if (isBox(field)) field.defaultChecked = saved.includes(field.value);
      else if (field.tagName !== "SELECT") field.defaultValue = saved[0] ?? "";
      else for (const option of field.options) option.defaultSelected = saved.includes(option.value);
      if (field.value !== typed) field.value = typed;
    }
    if (same(expected.get(form)?.get(name), saved)) expect(form, name, null);
  }
}
