export const firstAidCourse = {
  cardType: 'vilt',
  title: 'Emergency first aid at work',
  summary: 'Two mornings of practice in keeping someone alive until the ambulance comes.',
  durationMinutes: 360,
  certificate: { validMonths: 36 },
  body: `<p>You work in pairs on manikins and on each other, and the instructor watches you do each thing once without help.</p>
    <ul><li>Making the scene safe, including where there is live current</li><li>Chest compressions, and using a defibrillator</li>
    <li>Choking, severe bleeding, burns and falls</li></ul>
    <p>Attend both mornings to earn a certificate that lasts three years.</p>`,
} as const;

export const feedbackWorkshop = {
  cardType: 'vilt',
  title: 'Feedback that lands: a live workshop',
  summary: 'Rehearse a conversation that you have been putting off, in a small online group.',
  durationMinutes: 90,
  body: `<p>Bring one real piece of feedback that you owe someone, and leave their name out of it.
    You try it twice in a group of three, and hear how it sounded each time.</p>
    <p>Cameras are on, and nothing is recorded.</p>`,
} as const;
