// A bot that joins a friends' table of any game:  node examples/bot.js LINK [NAME]
import { blackjackBot, ramserBot } from 'spieltisch/bots';
import { joinTable } from 'spieltisch/client';

const [link = '', name = 'Robo'] = process.argv.slice(2);
const table = await joinTable(link, { name }).catch((error) => {
  console.error(`${error.message}\nUsage: node examples/bot.js LINK [NAME]`);
  process.exit(1);
});
console.log(`${name} has joined a table of ${table.room.game}. Ctrl+C leaves it.`);
process.once('SIGINT', () => table.send({ type: 'leave' }));

await table.play({
  // Your own ideas go here. `question.legal` lists the moves, and `view` is all that this seat can see.
  move(question, view) {
    if (question.legal.length === 1) return question.legal[0];
    return table.room.game === 'ramser' ? ramserBot(view, Date.now()) : blackjackBot(view);
  },
});
table.close();
