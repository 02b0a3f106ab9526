// Tells a browser that is too old so, in its user's language. It is not compiled, and keeps to syntax from 2015.
(() => {
  const supports = (condition) => 'CSS' in window && CSS.supports(condition);
  // These came with Chrome 117, Firefox 121 and Safari 16.4: the versions that vite.config.ts builds for.
  if (
    supports('(grid-template-columns: subgrid)') &&
    supports('selector(:has(a))') &&
    matchMedia('(width >= 0px)').matches
  )
    return;

  const tags = [].concat(navigator.languages || navigator.language, 'en');
  try {
    tags.unshift(JSON.parse(localStorage.getItem('spieltisch.preferences')).value.language || tags[0]);
  } catch (_error) {
    // Nothing has been chosen here.
  }
  const notice = tags
    .map((tag) => document.querySelector(`[data-old-browser="${tag.split('-')[0].replace('gsw', 'de')}"]`))
    .filter(Boolean)[0];
  const app = document.getElementById('app');
  const button = notice.querySelector('button');
  // The app's own styles may be among what this browser cannot read.
  notice.style.cssText =
    'display:grid;gap:16px;max-width:30em;margin:auto;padding:24px;color:#f6f1e3;font:20px/1.4 sans-serif';
  button.style.cssText = 'padding:12px;border:0;border-radius:12px;background:#e3c078;color:#231a06;font:inherit';
  document.documentElement.style.background = '#08231a';
  notice.hidden = false;
  app.hidden = true;
  // Much may still work, and whoever kept a slate here must be able to export it.
  button.onclick = () => {
    notice.remove();
    app.hidden = false;
  };
})();
