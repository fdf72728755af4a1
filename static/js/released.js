// All that exists only for what an earlier release has left on a phone.

// The first release's questions for dice are forms with `data-tap`.
export const upgraded = (html) => html.replace(/ action="([^"]*)" data-tap/, ' hx-post="$1"');
