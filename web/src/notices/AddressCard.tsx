import { useState } from "preact/hooks";
import { messageOf } from "../net/http";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { count } from "../ui/words";
import { notices, type Service, type Settings } from "./api";

type Act = (request: () => Promise<Settings>, done?: string) => void;

function submitting(then: () => void) {
  return (event: Event) => {
    event.preventDefault();
    then();
  };
}

function NewAddress({ services, act }: { services: Service[]; act: Act }) {
  const [name, setName] = useState(services[0]?.name);
  const [address, setAddress] = useState("");
  const service = services.find((offered) => offered.name === name);
  if (!service) return <p class="muted">This server sends no notices by mail or chat.</p>;
  return (
    <form class="stack" onSubmit={submitting(() => act(() => notices.set(service.name, address)))}>
      {services.length > 1 && (
        <label>
          Send by
          <select value={name} onChange={(event) => setName(event.currentTarget.value)}>
            {services.map((offered) => (
              <option key={offered.name} value={offered.name}>
                {offered.label}
              </option>
            ))}
          </select>
        </label>
      )}
      <label>
        {services.length > 1 || service.kind === "mail"
          ? service.asks
          : `${service.asks} in ${service.label}`}
        <input
          type="text"
          required
          maxLength={120}
          inputMode={service.kind === "mail" ? "email" : "text"}
          autocomplete={service.kind === "mail" ? "email" : "off"}
          autocapitalize="none"
          spellcheck={false}
          value={address}
          onInput={(event) => setAddress(event.currentTarget.value)}
        />
      </label>
      {service.help && <p class="muted">{service.help}</p>}
      <div class="row">
        <button class="primary">Send a code</button>
      </div>
    </form>
  );
}

function Code({ mine, act }: { mine: NonNullable<Settings["mine"]>; act: Act }) {
  const [typed, setTyped] = useState("");
  const code = typed.replace(/\D/g, "");
  const again = () => act(() => notices.set(mine.service, mine.address), "A new code was sent.");
  return (
    <form class="stack" onSubmit={submitting(() => act(() => notices.confirm(code)))}>
      <p>
        A code was sent to <strong>{mine.address}</strong>. Notices begin once you type it here.
      </p>
      <label>
        Six-digit code
        <input
          type="text"
          inputMode="numeric"
          autocomplete="one-time-code"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button class="primary" disabled={code.length !== 6}>
          Confirm
        </button>
        <button type="button" onClick={again}>
          Send again
        </button>
        <button type="button" onClick={() => act(notices.remove)}>
          Cancel
        </button>
      </div>
    </form>
  );
}

function Address({ settings, act }: { settings: Settings; act: Act }) {
  const { mine, services, delay_minutes: delay } = settings;
  if (!mine) return <NewAddress services={services} act={act} />;
  const service = services.find((offered) => offered.name === mine.service);
  if (service && !mine.confirmed) return <Code mine={mine} act={act} />;
  const when = delay ? `has waited ${count(delay, "minute")} for you` : "waits for you";
  return (
    <>
      <p>
        <strong>{mine.address}</strong>{" "}
        {service
          ? `gets one notice, by ${service.label}, each time a game ${when}.`
          : "gets no notices, since this server no longer sends by that service."}
      </p>
      <div class="row">
        {service && (
          <button onClick={() => act(notices.test, "A test was sent.")}>Send a test</button>
        )}
        <button onClick={() => act(notices.remove, "Your address was removed.")}>Remove</button>
      </div>
    </>
  );
}

export function AddressCard({ first }: { first: Settings }) {
  const [settings, setSettings] = useState(first);
  const [news, setNews] = useState<{ busy?: boolean; done?: string; error?: string }>({});
  const act: Act = (request, done) => {
    setNews({ busy: true });
    request().then(
      (answer) => {
        setSettings(answer);
        setNews({ done });
      },
      (error) => setNews({ error: messageOf(error) }),
    );
  };
  return (
    <section class="card" aria-label="By mail or chat">
      <h2>By mail or chat</h2>
      <fieldset class="stack" disabled={news.busy}>
        <Address settings={settings} act={act} />
      </fieldset>
      <Problem text={news.error} />
      {news.done && (
        <p class="note good" role="status">
          <Icon name="check" />
          {news.done}
        </p>
      )}
    </section>
  );
}
