const PATHS = {
  previous: 'M14.5 5 7.5 12l7 7',
  next: 'M9.5 5l7 7-7 7',
  menu: 'M4 6.5h16M4 12h16M4 17.5h16',
  chat: 'M7 4.5h10a4 4 0 0 1 4 4V13a4 4 0 0 1-4 4h-5l-5 4v-4a4 4 0 0 1-4-4V8.5a4 4 0 0 1 4-4',
  send: 'M4.5 12H19M13 5.5l6.5 6.5-6.5 6.5',
  close: 'M6 6l12 12M18 6 6 18',
  tick: 'M5 12.5l5 5L19 7',
  plus: 'M5 12h14M12 5v14',
  minus: 'M5 12h14',
  sound: 'M3.5 9.5v5H7l4.5 4v-13L7 9.5zM15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12',
  soundOff: 'M3.5 9.5v5H7l4.5 4v-13L7 9.5zM16 9.5l5 5M21 9.5l-5 5',
  jump: 'M5.5 11 12 4.5l6.5 6.5M5.5 18.5 12 12l6.5 6.5',
  wave: 'M7.5 13V6M11 11V3.5M14.5 11V4.5M18 7.5V15a6 6 0 0 1-6 6c-3.5 0-5.5-2-8.5-7.5',
  exit: 'M10 4.5H5v15h5M10.5 12H20M16 7.5l4.5 4.5-4.5 4.5',
  wheel: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M4 11h16M12 11v9',
  brake: 'M5.5 5.5 12 12l6.5-6.5M5.5 13 12 19.5l6.5-6.5',
  boost: 'M13.5 3 5.5 13.5H12L10.5 21l8-10.5H12z',
  handbrake: 'M9 3.5c-7 6 4 10-3 17M18 3.5c-7 6 4 10-3 17',
  microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21',
  microphoneOff: 'M9.4 4.5A3 3 0 0 1 15 6v4M9 9v2a3 3 0 0 0 4.5 2.6M5.5 11a6.5 6.5 0 0 0 10.5 5.1M12 17.5V21M4 4l16 16',
  upright: 'M5 12a7.5 7.5 0 1 0 2.5-5.5M7 2.5V7h4.5',
};

/** Decoration only: the control around it carries the label. */
export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
