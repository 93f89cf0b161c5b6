/** The page's own text, with what is in [brackets] drawn as a key. */
export function WithKeys({ text }: { text: string }) {
  const parts = text.split(/\[(.+?)\]/);
  return <>{parts.map((part, index) => (index % 2 === 1 ? <kbd key={part}>{part}</kbd> : part))}</>;
}
