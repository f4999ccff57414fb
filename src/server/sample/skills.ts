/** By category. Words after a slash are other names for the same skill. */
const catalogue: Record<string, string> = {
  'Working with others': `Clear writing/plain language, Presenting/public speaking, Active listening, Giving feedback, Facilitation/running meetings, Negotiation, Conflict resolution, Stakeholder management, Remote collaboration, Storytelling, Time management, Prioritisation, Problem solving, Critical thinking, Decision making, Intercultural communication, Inclusive working, Influencing`,
  Leadership: `Coaching, Mentoring, Delegation, One-to-one meetings, Goal setting/OKRs, Performance management, Team building, Change management, Strategic planning, Organisation design, Succession planning, Leading through crises, Board reporting, Business cases`,
  'Software engineering': `TypeScript/JavaScript, Python, Java, Go, React, HTML and CSS, Node.js, API design/REST, Git/version control, Code review, Automated testing/unit tests, Exploratory testing, Debugging, Refactoring, System design/software architecture, Distributed systems, Web performance, Web accessibility/WCAG, iOS development/Swift, Android development/Kotlin, Database design, Technical documentation, Event-driven design, Load testing`,
  'Infrastructure and IT': `Linux, Cloud platforms, Containers/Docker, Kubernetes, Infrastructure as code/Terraform, Continuous delivery/CI, Monitoring/observability, Incident response, Networking, Shell scripting, Backup and recovery, Capacity planning, Device management, Service desk/ITSM, Cloud cost control/FinOps, Database administration`,
  'Security and compliance': `Security awareness/phishing, Threat modelling, Secure coding, Identity and access management, Penetration testing, Vulnerability management, Cryptography, Data protection/GDPR/privacy, Risk assessment, Internal audit, Anti-bribery, Contract law, Energy regulation, Business continuity, Policy writing, Records management`,
  Data: `SQL, Spreadsheets/Excel, Data visualisation/charts, Dashboard design/BI, Statistics, Experiment design/A-B testing, Data cleaning, Data modelling, Data pipelines/ETL, Data warehousing, Data governance, Machine learning, Forecasting, Time series analysis, R, Feature engineering, Model evaluation, Model deployment/MLOps, Natural language processing, Defining metrics/KPIs, Causal inference, Geospatial analysis/GIS`,
  'Product and design': `Product discovery, Roadmapping, Writing requirements/user stories, Product analytics, Product strategy, Pricing, User interviews, Usability testing, Survey design, Interaction design/UX, Visual design, Prototyping, Design systems, Information architecture, Interface writing, Journey mapping, Service design, Competitor analysis`,
  'Hardware and energy': `Embedded C, Real-time systems/RTOS, Circuit design, PCB layout, Power electronics, Battery systems, Solar design/photovoltaics, Heat pumps, Electrical safety, Electrical installation, Fault finding, Site surveys, Working at height, Smart metering, Wireless protocols, CAD, Product certification, Reliability testing, Commissioning, Grid connection`,
  Sales: `Prospecting, Discovery calls, Qualifying leads, Product demonstrations, Handling objections, Proposal writing, Closing deals, Account planning, Pipeline management, CRM, Sales forecasting, Partner management, Tendering, Territory planning, Solution design, Renewals`,
  Marketing: `Copywriting, Content strategy, Search optimisation/SEO, E-mail marketing, Paid advertising, Social media, Brand management, Positioning, Market research, Campaign planning, Marketing analytics, Event management, Public relations, Video production, Product launches, Customer segmentation`,
  'Customer care': `Customer service, Handling complaints, Troubleshooting, Knowledge base writing, Customer onboarding, Churn prevention, Ticket triage, Telephone skills, Shift planning, Service quality review, Supporting vulnerable customers, Customer training, German, French`,
  Finance: `Bookkeeping, Financial reporting/IFRS, Month-end close, Budgeting, Financial modelling, Cash flow management, Variance analysis, Tax/VAT, Payroll, Credit control, Internal controls, Cost accounting, Investment appraisal, Revenue recognition, Treasury, ERP systems`,
  Operations: `Project planning, Agile delivery/Scrum/Kanban, Estimation, Process improvement/Lean, Root cause analysis, Procurement, Supplier management, Inventory management, Demand planning, Logistics, Quality management, Health and safety, Scheduling field work, Warehouse operations, Customs and trade, Carbon accounting, Fleet management, First aid, Process mapping, Programme management`,
  'People and talent': `Interviewing, Candidate sourcing, Employer branding, Writing job adverts, Employee onboarding, Employment law, Employee relations, Pay and benefits, Workforce planning, People analytics, Learning design, Delivering training, Training needs analysis, Career development, Workplace wellbeing, HR systems, Engagement surveys, Skills assessment, Job evaluation, Offer management`,
};

export const sampleSkills = Object.entries(catalogue).flatMap(([category, list]) =>
  list.split(', ').map((item) => {
    const [name = '', ...alternativeLabels] = item.split('/');
    return { category, name, alternativeLabels };
  }),
);

/** Within each group, every skill is related to every other. */
export const relatedGroups = [
  ['Python', 'R'],
  ['TypeScript', 'Java', 'Go'],
  ['TypeScript', 'Node.js'],
  ['React', 'HTML and CSS'],
  ['iOS development', 'Android development'],
  ['System design', 'Distributed systems', 'Event-driven design'],
  ['Automated testing', 'Exploratory testing', 'Load testing'],
  ['Containers', 'Kubernetes'],
  ['Linux', 'Shell scripting'],
  ['Database design', 'Data modelling', 'Data warehousing'],
  ['Data visualisation', 'Dashboard design'],
  ['Statistics', 'Experiment design', 'Causal inference'],
  ['Statistics', 'Model evaluation'],
  ['Forecasting', 'Time series analysis', 'Demand planning', 'Sales forecasting'],
  ['Data cleaning', 'Feature engineering'],
  ['Product analytics', 'Marketing analytics', 'People analytics', 'Defining metrics'],
  ['Spreadsheets', 'Financial modelling'],
  ['User interviews', 'Usability testing', 'Discovery calls'],
  ['Coaching', 'Mentoring', 'Giving feedback'],
  ['Presenting', 'Storytelling', 'Product demonstrations', 'Delivering training'],
  [
    'Clear writing',
    'Copywriting',
    'Technical documentation',
    'Knowledge base writing',
    'Interface writing',
  ],
  ['Negotiation', 'Handling objections', 'Influencing'],
  ['Conflict resolution', 'Handling complaints'],
  ['Debugging', 'Troubleshooting', 'Fault finding', 'Root cause analysis'],
  ['Threat modelling', 'Risk assessment'],
  ['Project planning', 'Programme management', 'Roadmapping'],
  ['Procurement', 'Supplier management'],
  ['Budgeting', 'Variance analysis'],
  ['Internal audit', 'Internal controls'],
  ['Journey mapping', 'Process mapping', 'Service design'],
  ['Prospecting', 'Candidate sourcing'],
  ['Customer onboarding', 'Employee onboarding'],
  ['Renewals', 'Churn prevention'],
  ['Health and safety', 'Electrical safety', 'Working at height'],
];
