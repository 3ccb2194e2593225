import { json } from "../net/http";

export interface Service {
  name: string;
  label: string;
  help: string;
  kind: "mail" | "number" | "topic";
  /** What to call the player's part. */
  asks: string;
}

export interface Settings {
  services: Service[];
  delay_minutes: number | null;
  mine: { service: string; address: string; confirmed: boolean } | null;
}

export const notices = {
  settings: () => json<Settings>("notices"),
  set: (service: string, address: string) =>
    json<Settings>("notices/address", { service, address }),
  confirm: (code: string) => json<Settings>("notices/confirm", { code }),
  test: () => json<Settings>("notices/test", {}),
  remove: () => json<Settings>("notices/remove", {}),
  stop: (key: string) => json<{ stopped: boolean }>("notices/stop", { key }),
};
