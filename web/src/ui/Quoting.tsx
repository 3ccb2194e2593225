/** Text from the server, which quotes orders in backticks. */
export function Quoting({ text }: { text: string }) {
  return <>{text.split("`").map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}
