import { json } from "../net/http";
import type { NoticeSettings, Stopped } from "../net/schema";

export type { NoticeService as Service, NoticeSettings as Settings } from "../net/schema";

export const notices = {
  settings: () => json<NoticeSettings>("notices"),
  set: (service: string, address: string) =>
    json<NoticeSettings>("notices/address", { service, address }),
  confirm: (code: string) => json<NoticeSettings>("notices/confirm", { code }),
  test: () => json<NoticeSettings>("notices/test", {}),
  remove: () => json<NoticeSettings>("notices/remove", {}),
  stop: (key: string) => json<Stopped>("notices/stop", { key }),
};
