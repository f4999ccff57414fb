/** `SQL 2, Python 1` means SQL at the second level and Python at the first. */
export const parseSkillLevels = (list: string) =>
  list
    .split(', ')
    .filter(Boolean)
    .map((item) => ({ name: item.slice(0, -2), level: Number(item.at(-1)) }));

type Role = [title: string, description: string, required: string, optional: string];

const families: Record<string, Role[]> = {
  Leadership: [
    [
      'Chief Executive',
      'Sets the direction of the company and answers to the board for its results.',
      'Strategic planning 3, Decision making 3, Board reporting 3, Organisation design 3, Leading through crises 3, Storytelling 3',
      'Energy regulation 2, Investment appraisal 2, Public relations 2',
    ],
    [
      'Vice President',
      'Leads one division: its strategy, its budget and its managers.',
      'Strategic planning 3, Coaching 3, Change management 3, Budgeting 2, Stakeholder management 3, Business cases 2',
      'Succession planning 2, Board reporting 2, Organisation design 2',
    ],
    [
      'Team Manager',
      'Helps a team do its best work, and each person in it to grow.',
      'One-to-one meetings 2, Giving feedback 2, Delegation 2, Goal setting 2, Coaching 2, Interviewing 2',
      'Performance management 2, Conflict resolution 2, Team building 2, Budgeting 1',
    ],
  ],
  Engineering: [
    [
      'Front-end Engineer',
      'Builds the web app in which households see and steer their energy use.',
      'TypeScript 2, React 2, HTML and CSS 2, Web accessibility 2, Automated testing 2, Git 2',
      'Web performance 2, Design systems 1, Code review 2',
    ],
    [
      'Back-end Engineer',
      'Builds the services that take in meter readings and turn them into bills and advice.',
      'Node.js 2, API design 2, SQL 2, Database design 2, Automated testing 2, Git 2',
      'Go 1, Containers 1, Event-driven design 2, Secure coding 2',
    ],
    [
      'Mobile Engineer',
      'Builds the phone apps for customers and for installers on site.',
      'iOS development 2, Android development 2, API design 1, Automated testing 2, Debugging 2',
      'Wireless protocols 1, Interaction design 1, Git 2',
    ],
    [
      'Staff Engineer',
      'Takes on the problems that cross teams, and raises the standard of engineering around them.',
      'System design 3, Distributed systems 3, Code review 3, Technical documentation 2, Mentoring 2, Refactoring 3',
      'Threat modelling 2, Influencing 2, Java 2',
    ],
    [
      'Quality Engineer',
      'Finds out how releases fail before customers do.',
      'Automated testing 3, Exploratory testing 3, Debugging 2, Continuous delivery 1, Clear writing 2',
      'Load testing 2, Web accessibility 1, Python 1',
    ],
    [
      'Site Reliability Engineer',
      'Keeps the platform running through the coldest evening of the year.',
      'Linux 2, Kubernetes 2, Monitoring 3, Incident response 2, Infrastructure as code 2, Cloud platforms 2',
      'Backup and recovery 2, Capacity planning 2, Cloud cost control 1, Database administration 1',
    ],
    [
      'Security Engineer',
      'Protects customers’ homes and data, from the device to the cloud.',
      'Threat modelling 3, Secure coding 3, Vulnerability management 2, Identity and access management 2, Incident response 2',
      'Penetration testing 2, Cryptography 2, Networking 2',
    ],
    [
      'Firmware Engineer',
      'Writes the software inside our batteries and heat pump controllers.',
      'Embedded C 3, Real-time systems 2, Debugging 2, Wireless protocols 2, Git 2',
      'Battery systems 2, Smart metering 1, Circuit design 1',
    ],
    [
      'Hardware Engineer',
      'Designs power electronics that must last fifteen years in a garage.',
      'Circuit design 3, Power electronics 2, PCB layout 2, Reliability testing 2, Electrical safety 2',
      'CAD 2, Product certification 2, Battery systems 2',
    ],
    [
      'IT Support Specialist',
      'Gets colleagues working on their first day, and again when something breaks.',
      'Service desk 2, Device management 2, Troubleshooting 2, Security awareness 2, Networking 1',
      'Shell scripting 1, Identity and access management 1, Knowledge base writing 1',
    ],
  ],
  Data: [
    [
      'Data Analyst',
      'Answers the company’s questions with data, and makes the answers easy to act on.',
      'SQL 2, Spreadsheets 2, Data visualisation 2, Data cleaning 2, Statistics 1, Clear writing 2',
      'Dashboard design 2, Python 1, Defining metrics 1',
    ],
    [
      'Senior Data Analyst',
      'Owns the measures by which a division is run, and the experiments that move them.',
      'SQL 3, Data visualisation 2, Statistics 2, Experiment design 2, Defining metrics 2, Stakeholder management 2',
      'Python 2, Presenting 2, Mentoring 1, Data modelling 1',
    ],
    [
      'Data Scientist',
      'Predicts how much energy homes will make and need, so that batteries charge at the right time.',
      'Python 2, Statistics 2, Machine learning 2, Model evaluation 2, Forecasting 2, SQL 2',
      'Feature engineering 2, Experiment design 2, Model deployment 1, Geospatial analysis 1',
    ],
    [
      'Data Engineer',
      'Moves millions of readings a day into a warehouse that people can trust.',
      'SQL 3, Python 2, Data pipelines 2, Data modelling 2, Data warehousing 2',
      'Data governance 2, Cloud platforms 1, Git 2, Monitoring 1',
    ],
  ],
  'Product and design': [
    [
      'Product Manager',
      'Decides which customer problem a team solves next, and checks that it was solved.',
      'Product discovery 2, Prioritisation 2, Writing requirements 2, Product analytics 2, Stakeholder management 2, Roadmapping 2',
      'Experiment design 1, SQL 1, Pricing 1, Product strategy 2',
    ],
    [
      'Product Designer',
      'Makes a complicated energy system feel simple.',
      'Interaction design 3, Prototyping 2, Visual design 2, Usability testing 2, Web accessibility 1',
      'Design systems 2, Interface writing 2, Information architecture 2',
    ],
    [
      'User Researcher',
      'Visits homes and vans to learn what people really do.',
      'User interviews 3, Usability testing 3, Survey design 2, Journey mapping 2, Storytelling 2',
      'Statistics 1, Facilitation 2, Service design 1',
    ],
  ],
  Sales: [
    [
      'Sales Development Representative',
      'Starts conversations with housing associations and builders.',
      'Prospecting 2, Qualifying leads 2, Telephone skills 2, CRM 1, Time management 2',
      'Discovery calls 1, Handling objections 1, Copywriting 1',
    ],
    [
      'Account Executive',
      'Takes a deal from the first meeting to a signed contract.',
      'Discovery calls 2, Negotiation 2, Closing deals 2, Pipeline management 2, Proposal writing 2, Handling objections 2',
      'Tendering 2, Account planning 2, Sales forecasting 1, German 2',
    ],
    [
      'Solutions Consultant',
      'Works out which system suits a building, and shows the customer why.',
      'Solution design 2, Product demonstrations 2, Solar design 2, Heat pumps 2, Presenting 2',
      'Grid connection 1, Financial modelling 1, Proposal writing 2',
    ],
  ],
  Marketing: [
    [
      'Content Marketer',
      'Explains home energy to people who never wanted to learn about it.',
      'Copywriting 3, Content strategy 2, Search optimisation 2, Social media 2, Storytelling 2',
      'Video production 1, E-mail marketing 2, Brand management 1',
    ],
    [
      'Growth Marketer',
      'Finds the channels that bring customers at a cost we can afford.',
      'Paid advertising 2, Marketing analytics 2, Experiment design 2, E-mail marketing 2, Campaign planning 2',
      'SQL 1, Customer segmentation 2, Spreadsheets 2',
    ],
    [
      'Product Marketing Manager',
      'Decides how each product is described, and takes it to market.',
      'Positioning 3, Product launches 2, Market research 2, Competitor analysis 2, Presenting 2',
      'Pricing 2, Event management 1, Copywriting 2',
    ],
  ],
  'Customer care': [
    [
      'Support Adviser',
      'Is the first person a customer reaches when the heating is off.',
      'Customer service 2, Active listening 2, Troubleshooting 1, Handling complaints 2, Data protection 1',
      'Supporting vulnerable customers 2, Telephone skills 2, French 2',
    ],
    [
      'Technical Support Engineer',
      'Solves the cases that the first line cannot, and writes down how.',
      'Troubleshooting 3, Ticket triage 2, Knowledge base writing 2, Smart metering 2, Customer service 2',
      'SQL 1, Heat pumps 2, Root cause analysis 2',
    ],
    [
      'Customer Success Manager',
      'Makes sure that large customers get the savings they were promised.',
      'Customer onboarding 2, Churn prevention 2, Renewals 2, Stakeholder management 2, Presenting 2',
      'Customer training 2, Spreadsheets 2, Data visualisation 1',
    ],
  ],
  Operations: [
    [
      'Installation Technician',
      'Fits solar panels, batteries and heat pumps in people’s homes.',
      'Electrical installation 2, Electrical safety 3, Working at height 2, Commissioning 2, Fault finding 2',
      'Heat pumps 2, Customer service 2, First aid 1',
    ],
    [
      'Site Surveyor',
      'Measures a home and says what can be installed there safely.',
      'Site surveys 3, Solar design 2, Heat pumps 2, Risk assessment 2, Working at height 2',
      'CAD 1, Grid connection 2, Customer service 2',
    ],
    [
      'Supply Chain Planner',
      'Has the right parts in the right van on the right morning.',
      'Demand planning 2, Inventory management 2, Spreadsheets 3, Supplier management 2, Logistics 2',
      'ERP systems 2, Customs and trade 1, SQL 1, Carbon accounting 1',
    ],
    [
      'Project Manager',
      'Delivers installations across whole estates, on the date agreed.',
      'Project planning 3, Estimation 2, Risk assessment 2, Stakeholder management 2, Facilitation 2',
      'Agile delivery 2, Process improvement 2, Budgeting 1, Health and safety 2',
    ],
  ],
  'Finance and legal': [
    [
      'Accountant',
      'Closes the books each month, and can explain every number in them.',
      'Bookkeeping 3, Month-end close 2, Financial reporting 2, Spreadsheets 2, Internal controls 2',
      'Tax 2, Payroll 1, Revenue recognition 2, Credit control 1',
    ],
    [
      'Financial Analyst',
      'Shows leaders what their plans will cost and earn.',
      'Financial modelling 2, Budgeting 2, Variance analysis 2, Spreadsheets 3, Data visualisation 2',
      'SQL 1, Forecasting 2, Cash flow management 2, Investment appraisal 1',
    ],
    [
      'Compliance Officer',
      'Turns regulation into habits that people can follow.',
      'Data protection 3, Energy regulation 2, Risk assessment 2, Policy writing 2, Anti-bribery 2',
      'Internal audit 2, Contract law 2, Business continuity 1, Records management 2',
    ],
  ],
  'People and talent': [
    [
      'Recruiter',
      'Fills roles, and looks inside the company first.',
      'Interviewing 3, Candidate sourcing 2, Writing job adverts 2, Offer management 2, Inclusive working 2',
      'Employer branding 2, Skills assessment 2, Negotiation 2',
    ],
    [
      'People Partner',
      'Advises managers on their hardest decisions about people.',
      'Employee relations 3, Employment law 2, Coaching 2, Workforce planning 2, Conflict resolution 2',
      'Pay and benefits 2, People analytics 1, Workplace wellbeing 2, Engagement surveys 1',
    ],
    [
      'Learning Specialist',
      'Finds out what people need to learn, and makes it quick to learn it.',
      'Learning design 3, Training needs analysis 2, Delivering training 2, Clear writing 2, HR systems 2',
      'Career development 2, Video production 1, Employee onboarding 2',
    ],
    [
      'People Analyst',
      'Brings evidence to questions about hiring, pay and retention.',
      'People analytics 2, Spreadsheets 2, Data visualisation 2, Data protection 2, Survey design 1',
      'SQL 2, Statistics 2, Workforce planning 1',
    ],
  ],
};

export const sampleRoles = Object.entries(families).flatMap(([family, roles]) =>
  roles.map(([title, description, required, optional]) => ({
    family,
    title,
    description,
    required: parseSkillLevels(required),
    optional: parseSkillLevels(optional),
  })),
);
