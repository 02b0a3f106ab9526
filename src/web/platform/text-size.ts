/** iOS gives its text size to this font alone, which is 17 px at the usual setting. Other systems scale rem by themselves. */
const SYSTEM_FONT = '-apple-system-body';
const USUAL_PX = 17;

function measure(): void {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.font = SYSTEM_FONT;
  const scale = Number.parseFloat(getComputedStyle(probe).fontSize) / USUAL_PX;
  probe.remove();
  document.documentElement.style.setProperty('--system-text', String(scale));
}

/** Tells the styles by how much the system enlarges text, also when the user comes back from its settings. */
export function followSystemTextSize(): void {
  if (!CSS.supports('font', SYSTEM_FONT)) return;
  measure();
  document.addEventListener('visibilitychange', measure);
}
