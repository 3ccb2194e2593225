export const hallLinks = {
  hall: (game = "olympics", room = "") => `#/hall/${game}${room && `/${room}`}`,
  daily: (day = "") => `#/daily${day && `/${day}`}`,
  coach: (day: string) => `#/daily/${day}/coach`,
  upload: (id: string) => `#/upload/${id}`,
};
