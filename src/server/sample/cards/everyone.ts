import { article } from './card.ts';

export const cardsForEveryone = [
  article(
    'Spot a phishing message',
    'Security awareness 2',
    'Phishing works by hurrying you. A message that mixes urgency with a request for a password, a payment or a code deserves a second look, whoever seems to have sent it.',
    [
      'Read the sender’s whole address, not only the name.',
      'Reach the site from your own bookmark instead of the link.',
      'If you did click, tell IT at once. Speed matters more than blame.',
    ],
    'Open the last message that asked you to sign in, and check where its link really leads.',
  ),
  article(
    'Handling customer data',
    'Data protection 2',
    'Meter readings show when a family wakes, cooks and goes away. Treat them as you would want your own treated: collect what the task needs, and no more.',
    [
      'Confirm who is calling before you discuss an account.',
      'Share a link to the record instead of an exported copy.',
      'Report a message sent to the wrong person the same day.',
    ],
    'Look through your downloads folder and delete the exports that you no longer need.',
  ),
  article(
    'Gifts, favours and bribes',
    'Anti-bribery 2',
    'A gift becomes a problem when it could change a decision, or look as though it had. Timing matters more than price.',
    [
      'Accept nothing from a supplier during a tender.',
      'Never offer an inspector or an official anything of value.',
      'We answer for what agents do in our name.',
    ],
    'Think of the last hospitality you accepted. Would you be happy to see it in the company newsletter?',
  ),
  article(
    'Put the point first',
    'Clear writing 2',
    'Most readers stop after two lines. Open with the conclusion or the request, and let the reasons follow for those who want them.',
    [
      'Say who must do what, and by when.',
      'Prefer the short word and the active verb.',
      'Delete your first paragraph and see whether anything is lost.',
    ],
    'Rewrite your last long message so that its first sentence could stand alone.',
  ),
  article(
    'Present one idea well',
    'Presenting 2, Storytelling 1',
    'An audience remembers one thing from a talk. Choose that thing before you open a slide editor, and cut whatever does not serve it.',
    [
      'Begin with a problem that your listeners already have.',
      'Write each slide’s title as a claim.',
      'Rehearse aloud once, with a clock.',
    ],
    'Give the message of your next talk to a colleague in twenty seconds, and ask them to say it back.',
  ),
  article(
    'Listen to understand',
    'Active listening 2',
    'While you prepare your reply, you are not listening. People give the real problem second, after they have seen how you treat the first.',
    [
      'Leave a pause after they finish.',
      'Sum up what you heard, and let them correct it.',
      'Ask one more question before you give advice.',
    ],
    'In your next conversation, ask “what else?” twice.',
  ),
  article(
    'Meetings that end in a decision',
    'Facilitation 2, Decision making 1',
    'Write the agenda as questions. When the questions are answered the meeting is over, and if there are none it need not happen.',
    [
      'Say at the start who decides.',
      'Have people write their view before anyone speaks.',
      'Close by reading out each action with its owner.',
    ],
    'Turn the agenda of one recurring meeting into three questions.',
  ),
  article(
    'Decide what not to do',
    'Prioritisation 2, Time management 2',
    'A list on which everything is important is only a list. Put the work in a strict order, by what a week’s delay would cost against how long it takes.',
    [
      'Finish one thing before starting the next.',
      'Keep your best two hours free of meetings.',
      'Tell people early when their request will not be done.',
    ],
    'Number your open tasks with no ties, and drop the last one.',
  ),
  article(
    'No surprises for stakeholders',
    'Stakeholder management 2',
    'People accept bad news far better than late news. Work out who can stop your project and who must live with it, and talk to both before the plan is fixed.',
    [
      'Ask each what success would look like.',
      'Send a short update on the same day each week.',
      'Bring a problem together with two options.',
    ],
    'Name the person most likely to object to your current work, and book fifteen minutes with them.',
  ),
  article(
    'Prepare to negotiate',
    'Negotiation 2',
    'Your strength in a negotiation is what you will do if it fails. Know that alternative, and estimate theirs, before anyone names a number.',
    [
      'Ask why they want what they ask for.',
      'Trade concessions instead of giving them.',
      'Put several issues on the table together.',
    ],
    'For your next negotiation, list three things that cost you little and are worth a lot to them.',
  ),
  article(
    'Feedback that can be used',
    'Giving feedback 2',
    'A judgement of character invites a defence. A description of what happened, and what it caused, gives the other person something to change.',
    [
      'Give it within days, and in private.',
      'Describe only what a camera would have seen.',
      'Ask how it looked from their side.',
    ],
    'Give one piece of specific praise today, naming the action and its effect.',
  ),
  article(
    'Better one-to-ones',
    'One-to-one meetings 2, Coaching 1',
    'A one-to-one belongs to the person you manage. Status can be written down; keep this time for what is hard to write.',
    [
      'Let them set the agenda.',
      'Move it if you must, but do not cancel it.',
      'Start with what you promised last time.',
    ],
    'Ask “what is slowing you down that I could remove?” and wait for the answer.',
  ),
  article(
    'Delegate the outcome',
    'Delegation 2, Goal setting 1',
    'Handing over steps makes a helper. Handing over a result, with its limits and its reasons, makes an owner.',
    [
      'Agree what finished looks like.',
      'Say which decisions are theirs alone.',
      'Fix the check-ins now, so that you need not hover.',
    ],
    'Pick a task that only you can do, and choose who will do it next time.',
  ),
  article(
    'Coach with questions',
    'Coaching 2, Mentoring 1',
    'Advice solves today’s problem and brings the person back tomorrow. Questions take longer once, and then they do not need you.',
    [
      'Start with what they want, then what is true now.',
      'Ask for three options before judging any.',
      'End with a first step and a date.',
    ],
    'The next time someone asks what to do, ask what they would do if you were away.',
  ),
  article(
    'Run a structured interview',
    'Interviewing 2, Inclusive working 1',
    'A free-flowing chat mostly measures how much the candidate resembles you. The same questions and the same scale let you compare people fairly.',
    [
      'Write down what a good answer contains beforehand.',
      'Ask what they did, not what they would do.',
      'Score alone before the panel talks.',
    ],
    'Write one question for a role in your team, with a weak, a fair and a strong answer.',
  ),
];
