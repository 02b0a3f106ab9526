/** For a browser in which the app cannot run. The build writes these into index.html. */
export default {
  tooOld: 'This browser is too old for Spieltisch',
  needs:
    'Your connection is fine. Spieltisch needs at least iOS or Safari 16.4, Chrome or Edge 117, or Firefox 121. Update the browser, or on an iPhone or iPad the system. Until then, cards and scores may stand in the wrong place.',
  tryAnyway: 'Try it anyway',
  needsScript: 'Spieltisch needs JavaScript.',
};
