import { render } from "preact";

render(<h1>Wardroom</h1>, document.body);
