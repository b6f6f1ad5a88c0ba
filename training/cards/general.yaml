# Model-written and model-labelled.
"What is opportunity cost?":
  - reference: "The value of the next best alternative you give up."
    answers:
      - ["5", "best forgone alternative"]
      - ["5", "Opportunity cost is the benefit you lose from the best option you didn't choose, such as the wages given up to study."]
      - ["5", "what you could have had instead with the same time or money"]
      - ["5", "value of the next best thing u didnt pick"]
      - ["4", "What you give up."]
      - ["3!", "the total value of all the alternatives added together"]
      - ["2", "It's the cost that's associated with an opportunity in economics."]
      - ["1!", "Money already spent that can't be recovered."]
      - ["1", "value alternative best next of the"]
      - ["1!", "The price you pay for the option you choose."]
"Why is the sky blue?":
  - reference: "Air molecules scatter short wavelengths much more than long ones (Rayleigh scattering)."
    answers:
      - ["5", "Rayleigh scattering"]
      - ["5", "The sky is blue because the gases in the air scatter blue sunlight more strongly than red, so it reaches us from all directions. That's also why sunsets are red."]
      - ["5", "air bounces the blue part of sunshine around more than the other colours"]
      - ["5", "shorter wavelenghts get scatterd most"]
      - ["4", "The atmosphere scatters sunlight."]
      - ["3!", "blue scatters most because it has the longest wavelength"]
      - ["2", "It's due to the way that light and the atmosphere behave during the day."]
      - ["1!", "It reflects the colour of the oceans."]
      - ["1", "molecules wavelengths air short long"]
      - ["0", "it's grey where I live"]
"Which organelle makes most of a cell's ATP?":
  - reference: "Mitochondria"
    answers:
      - ["5", "mitochondrion"]
      - ["5", "The organelle that makes most of the ATP is the mitochondrion, through aerobic respiration on its inner membrane."]
      - ["5", "the mitochondria, the powerhouse"]
      - ["5", "mitocondria"]
      - ["4", "the powerhouse one, mito-something"]
      - ["3!", "Mitochondria, by photosynthesis"]
      - ["2", "The organelle that is responsible for the cell's energy."]
      - ["1!", "Ribosomes"]
      - ["1!", "Most ATP is made in the nucleus."]
      - ["0", "bio was years ago"]
"What is an MVP?":
  - reference: "The simplest version of a product that lets you test your assumptions with real users. The aim is to learn with the least effort."
    answers:
      - ["5", "smallest product that validates the idea"]
      - ["5", "An MVP is a minimum viable product, with just enough features for early customers to use so you can get feedback before investing more."]
      - ["5", "a bare-bones first release to see if anybody wants it"]
      - ["5", "basic verison shipped to learn from users"]
      - ["4", "A version with only the core features."]
      - ["3", "minimum viable product"]
      - ["2", "An important milestone that startups talk about a great deal."]
      - ["1!", "The complete, polished product with every planned feature."]
      - ["1", "product users assumptions effort version"]
      - ["1!", "The customer who brings in the most revenue."]
"Fiscal vs monetary policy?":
  - reference: "Fiscal is government spending and taxes. Monetary is the central bank's control of interest rates and money supply."
    answers:
      - ["5", "tax and spend vs interest rates"]
      - ["5", "Fiscal policy is set by the government through its budget, while monetary policy is set by the central bank through rates and the money supply. Both affect demand."]
      - ["5", "first is the treasury deciding what to collect and pay out, second is the Fed making borrowing cheaper or dearer"]
      - ["5", "fiscal = goverment budget, monetary = money supply"]
      - ["4", "One is run by the government and the other by the central bank."]
      - ["3", "fiscal is taxes and spending"]
      - ["2", "They are two kinds of policy used for managing the economy."]
      - ["1!", "Monetary is government spending and taxes. Fiscal is the central bank's control of rates."]
      - ["1", "taxes rates bank spending supply government"]
      - ["1!", "Fiscal is for companies and monetary is for households."]
"What causes Earth's seasons?":
  - reference: "Axial tilt"
    answers:
      - ["5", "the tilt"]
      - ["5", "Earth's seasons are caused by the 23.5 degree tilt of its axis, which changes the sun's angle and day length during the orbit."]
      - ["5", "the planet leans, so each half gets more direct sun for part of the year"]
      - ["5", "tilted axsis"]
      - ["4", "the angle of sunlight changes over the year"]
      - ["3!", "The tilt, and being much closer to the sun in July."]
      - ["2", "The way the Earth moves in space over the year."]
      - ["1!", "Distance from the sun"]
      - ["1!", "They're caused by the moon's pull on the atmosphere."]
      - ["0", "autumn is my favourite"]
"What is churn rate?":
  - reference: "Percentage of customers who leave in a given period."
    answers:
      - ["5", "share of customers lost per period"]
      - ["5", "Churn rate is the number of customers who cancel in a month divided by those you had at the start, the opposite of retention."]
      - ["5", "out of 100 subscribers how many quit each month"]
      - ["5", "% of users that cancle"]
      - ["4", "Customers leaving."]
      - ["3!", "the percentage who leave, and higher is better"]
      - ["2", "A key metric that subscription businesses track closely."]
      - ["1!", "Percentage of customers who stay in a given period."]
      - ["1", "customers period percentage given"]
      - ["1!", "How fast the team ships new features."]
"How do vaccines work?":
  - reference: "They expose the immune system to a harmless form or piece of a pathogen. It makes antibodies and memory cells, so it responds fast to the real thing."
    answers:
      - ["5", "harmless antigen builds immune memory"]
      - ["5", "Vaccines work by presenting an antigen without causing the disease, so the body forms memory cells and fights a later infection quickly."]
      - ["5", "a safe practice run that teaches your body to recognise the germ"]
      - ["5", "weakend virus trains the imune system for next time"]
      - ["4", "They make you produce antibodies."]
      - ["3", "they put a weak form of the germ in you"]
      - ["2", "They protect people from diseases and are vital for public health."]
      - ["1!", "They contain antibiotics that stay in the blood and kill germs."]
      - ["1", "antibodies pathogen memory immune cells"]
      - ["1!", "They switch off the immune system so it doesn't react."]
"What happens to price if demand rises and supply is unchanged?":
  - reference: "It rises"
    answers:
      - ["5", "up"]
      - ["5", "If demand rises while supply is unchanged, the equilibrium price increases, and so does the quantity traded."]
      - ["5", "things get more expensive as buyers compete"]
      - ["5", "increses"]
      - ["4", "probably a bit higher"]
      - ["3!", "It rises and the quantity sold falls."]
      - ["2", "The price adjusts until it reaches a new equilibrium."]
      - ["1!", "It falls"]
      - ["1!", "It stays the same because supply hasn't changed."]
      - ["1", "demand rises and supply is unchanged"]
"Mass vs weight?":
  - reference: "Mass is the amount of matter (kg). Weight is the force of gravity on it (N), so it varies with location."
    answers:
      - ["5", "amount of matter vs gravitational force"]
      - ["5", "Mass measures how much matter an object has and is the same everywhere, while weight equals mass times g and is measured in newtons."]
      - ["5", "how much stuff you are vs how hard the planet pulls on you"]
      - ["5", "wieght = mg is a force, mass doesnt depend on gravity"]
      - ["4", "On the moon your weight changes but your mass doesn't."]
      - ["3", "mass is in kilograms"]
      - ["2", "Both are physical quantities that tell you about heaviness."]
      - ["1!", "Weight is the amount of matter. Mass is the force of gravity on it."]
      - ["1", "matter force kg gravity N"]
      - ["1!", "Mass is the size of an object and weight is its density."]
"What does RICE stand for in prioritisation?":
  - reference: "Reach, impact, confidence, effort"
    answers:
      - ["5", "reach impact confidence effort"]
      - ["5", "In prioritisation RICE stands for reach, impact, confidence and effort; you multiply the first three and divide by the last."]
      - ["5", "how many people, how much it helps, how sure we are, how much work"]
      - ["5", "reach x impact x confidance / effort"]
      - ["4", "reach, impact, effort and a C"]
      - ["3!", "Reach, impact, cost, efficiency"]
      - ["2", "A framework that product managers use to rank their features."]
      - ["1!", "Revenue, innovation, customers, engagement"]
      - ["1!", "Rest, ice, compression, elevation"]
      - ["0", "goes well with curry"]
"How does raising interest rates reduce inflation?":
  - reference: "Borrowing costs more and saving pays more, so spending and investment fall. Lower demand eases price rises."
    answers:
      - ["5", "dearer credit cools demand"]
      - ["5", "Raising rates reduces inflation by making loans expensive, so households and firms spend less and sellers can't raise prices as fast. The currency may strengthen too."]
      - ["5", "mortgages bite, people buy less, shops stop marking things up"]
      - ["5", "less borowing and spending so prices rise slower"]
      - ["4", "It makes borrowing more expensive."]
      - ["3!", "people spend less, and the central bank then sets shop prices"]
      - ["2", "It is the main tool used by central banks to bring inflation down."]
      - ["1!", "Borrowing gets cheaper, so spending and investment rise."]
      - ["1", "borrowing saving demand price investment"]
      - ["1!", "Banks earn more and give the profit to shops."]
"What does a catalyst do?":
  - reference: "Speeds up a reaction by lowering activation energy, without being used up."
    answers:
      - ["5", "lowers activation energy"]
      - ["5", "What a catalyst does is provide an easier pathway so the reaction goes faster, and it is unchanged at the end. Enzymes are examples."]
      - ["5", "makes chemistry happen quicker and is still there afterwards"]
      - ["5", "speeds reaction, isnt consumed"]
      - ["4", "It speeds up a reaction."]
      - ["3!", "speeds up the reaction and gets used up doing so"]
      - ["2", "It's a substance that has an effect on chemical reactions."]
      - ["1!", "Slows a reaction by raising the activation energy."]
      - ["1", "energy reaction activation of the used"]
      - ["1!", "It shifts the equilibrium to give more product."]
"What is a network effect?":
  - reference: "A product gets more valuable as more people use it."
    answers:
      - ["5", "more users, more value"]
      - ["5", "A network effect is when each additional user makes the product better for the others, as with phones or marketplaces, and it forms a moat."]
      - ["5", "a chat app is useless alone and great once all your friends are on it"]
      - ["5", "usefullness grows with the user base"]
      - ["4", "Users attract more users."]
      - ["3", "when a product grows by word of mouth"]
      - ["2", "The effect that a network has upon a business."]
      - ["1!", "A product gets less valuable as more people use it."]
      - ["1!", "Unit costs fall as a factory produces more."]
      - ["1", "product people valuable more use"]
"What is the pH of pure water at 25 C?":
  - reference: "7"
    answers:
      - ["5", "7"]
      - ["5", "The pH of pure water at 25 C is 7, since hydrogen and hydroxide ions are at equal concentration."]
      - ["5", "seven, neutral"]
      - ["5", "7.0 ish"]
      - ["4", "neutral"]
      - ["3!", "7, which is mildly acidic"]
      - ["2", "It's somewhere on the pH scale between the acids and the bases."]
      - ["1!", "0"]
      - ["1!", "Pure water has a pH of 14."]
      - ["0", "I prefer sparkling"]
"Explain natural selection.":
  - reference: "Individuals vary in heritable traits. Those better suited to the environment survive and reproduce more, so their traits spread."
    answers:
      - ["5", "helpful inherited traits leave more offspring"]
      - ["5", "Natural selection is the process by which organisms with advantageous genes reproduce more, so those genes become common over generations. Mutation supplies the variation."]
      - ["5", "better camouflaged moths get eaten less and have more babies like them, so the population shifts"]
      - ["5", "best adapted survive and pass on there genes"]
      - ["4", "The best adapted ones survive."]
      - ["3", "survival of the fittest"]
      - ["2", "It's Darwin's famous theory of how nature makes its selections."]
      - ["1!", "Animals change their bodies by effort and pass those changes on."]
      - ["1", "traits environment heritable reproduce vary"]
      - ["1!", "Those worse suited reproduce more, so their traits spread."]
"What is a negative externality?":
  - reference: "A cost imposed on third parties that isn't in the price, e.g. pollution."
    answers:
      - ["5", "cost borne by outsiders"]
      - ["5", "A negative externality is harm from a transaction that falls on people not involved, so the market overproduces. A tax can correct it."]
      - ["5", "factory makes the smoke, the neighbours pay with their lungs"]
      - ["5", "social cost is higher then private cost"]
      - ["4", "A bad side effect, like pollution."]
      - ["3", "pollution"]
      - ["2", "Something external that is negative for the economy."]
      - ["1!", "A benefit enjoyed by third parties who don't pay."]
      - ["1", "third price cost parties of the"]
      - ["1!", "When a country imports more than it exports."]
"Why run an A/B test rather than compare before and after?":
  - reference: "Randomised groups run at the same time, so seasonality and other changes hit both. The difference can be credited to the feature."
    answers:
      - ["5", "controls for outside factors"]
      - ["5", "You run an A/B test because a before and after comparison mixes your change with trends and campaigns, whereas a concurrent control isolates its effect."]
      - ["5", "sales might have gone up anyway cos of christmas, a parallel group shows if it was really you"]
      - ["5", "random control group gives causation, no time confouds"]
      - ["4", "Because you get a control group."]
      - ["3", "it's less biased"]
      - ["2", "A/B testing is the data-driven approach which top companies use."]
      - ["1!", "It lets users choose the version that they like best."]
      - ["1", "seasonality groups feature difference time"]
      - ["1!", "It needs no real users, so it's quicker."]
"Name the four bases in DNA.":
  - reference: "Adenine, thymine, guanine, cytosine"
    answers:
      - ["5", "A T G C"]
      - ["5", "The four bases in DNA are adenine, which pairs with thymine, and guanine, which pairs with cytosine."]
      - ["5", "purines A and G, pyrimidines C and T"]
      - ["5", "adenin, thymin, cytosin, guanin"]
      - ["4", "adenine, guanine, cytosine"]
      - ["3!", "Adenine, uracil, guanine, cytosine"]
      - ["2!", "adenine, glucose, ribose, insulin, keratin"]
      - ["1!", "Carbon, hydrogen, oxygen, nitrogen"]
      - ["2", "There are four bases, and they pair up to form the genetic code."]
      - ["0", "first, second, third and home"]
"What does price elasticity of demand measure?":
  - reference: "How strongly quantity demanded responds to a price change."
    answers:
      - ["5", "% change in quantity / % change in price"]
      - ["5", "Price elasticity of demand measures how sensitive purchases are to price. Above one in size is elastic, as with many luxuries."]
      - ["5", "how many buyers you lose when you charge more"]
      - ["5", "responsivness of demand to price"]
      - ["4", "Price sensitivity."]
      - ["3!", "how demand responds to price, and necessities are the most elastic"]
      - ["2", "It measures how elastic the demand in a market is."]
      - ["1!", "How strongly quantity supplied responds to income."]
      - ["1", "quantity price change demanded"]
      - ["1!", "How fast prices rise over a year."]
"Why does ice float?":
  - reference: "Less dense than water"
    answers:
      - ["5", "lower density"]
      - ["5", "Ice floats because hydrogen bonds hold its molecules in an open lattice, making it less dense than liquid water."]
      - ["5", "water expands on freezing, so the same volume weighs less"]
      - ["5", "its less dence"]
      - ["4", "it's lighter than water"]
      - ["3!", "It's less dense, only because of trapped air."]
      - ["2", "Because of the special properties that water has when it freezes."]
      - ["1!", "More dense than water"]
      - ["1!", "Cold things always rise to the top."]
      - ["0", "I take my drinks without"]
"What is the sunk cost fallacy?":
  - reference: "Continuing something because of what you've already spent, though that can't be recovered and shouldn't matter."
    answers:
      - ["5", "letting past spending drive decisions"]
      - ["5", "The sunk cost fallacy is sticking with a bad project because of unrecoverable investment, when only future costs and benefits should count."]
      - ["5", "sitting through an awful film because you paid for the ticket"]
      - ["5", "keep going cause you already put so much in"]
      - ["4", "Throwing good money after bad."]
      - ["3", "money you can't get back"]
      - ["2", "A common fallacy about costs that leads to poor choices."]
      - ["1!", "Ignoring what you've already spent and looking only at the future."]
      - ["1", "spent recovered already continuing"]
      - ["1!", "Underestimating how long a project is going to take."]
"How does the greenhouse effect work?":
  - reference: "Sunlight warms the surface, which emits infrared. Gases like CO2 absorb and re-emit it, keeping heat in."
    answers:
      - ["5", "gases trap outgoing infrared"]
      - ["5", "The greenhouse effect works because the air lets visible light in while CO2 and water vapour absorb the heat radiated back. Without it Earth would freeze."]
      - ["5", "sunshine gets in easily but the warmth has trouble leaving, some gases act as a blanket"]
      - ["5", "co2 and methane absorbe heat from the ground and send some back"]
      - ["4", "The atmosphere traps heat."]
      - ["3!", "CO2 traps heat by making a hole in the ozone layer"]
      - ["2", "It's a major environmental issue that is affecting the whole planet."]
      - ["1!", "Gases like CO2 reflect sunlight away, keeping heat out."]
      - ["1", "infrared surface CO2 sunlight gases"]
      - ["1!", "Heat from car engines warms up the air directly."]
"CAC vs LTV?":
  - reference: "CAC is the cost to acquire a customer; LTV is what they bring in over their lifetime. You want LTV well above CAC (about 3x)."
    answers:
      - ["5", "cost to win a customer vs their total worth"]
      - ["5", "CAC is sales and marketing spend per new customer, and LTV is the profit expected from one over the relationship. A healthy ratio is around three."]
      - ["5", "what you pay to get someone in the door and what they pay you before they leave"]
      - ["5", "aquisition cost vs lifetime value, ltv should be bigger"]
      - ["4", "LTV should exceed CAC, which is what a customer costs to get."]
      - ["3", "CAC is customer acquisition cost"]
      - ["2", "They're two metrics that investors like to see in a pitch."]
      - ["1!", "LTV is the cost to acquire a customer; CAC is what they bring in."]
      - ["1", "customer lifetime cost 3x acquire"]
      - ["1!", "A business is healthy when CAC is three times LTV."]
"State Newton's second law.":
  - reference: "F = ma"
    answers:
      - ["5", "f=ma"]
      - ["5", "Newton's second law states that the net force on a body equals its mass times its acceleration, in the same direction."]
      - ["5", "push equals the rate of change of momentum"]
      - ["5", "a = F/m"]
      - ["4", "more force gives more acceleration"]
      - ["3", "It relates force and mass."]
      - ["2", "It's the second of the three laws that describe motion."]
      - ["1!", "F = mv"]
      - ["1!", "Every action has an equal and opposite reaction."]
      - ["0", "something with an apple"]
"What is comparative advantage?":
  - reference: "Being able to produce a good at a lower opportunity cost than others."
    answers:
      - ["5", "lower opportunity cost"]
      - ["5", "Comparative advantage is when a country gives up less of other goods to make something, so both sides gain from trade even if one is better at everything."]
      - ["5", "you sacrifice less than the other guy to make it, so you should be the one who does"]
      - ["5", "producing at smaller oportunity cost"]
      - ["4", "Specialising in what you're relatively best at."]
      - ["3", "the reason countries specialise and trade"]
      - ["2", "An advantage that one has in comparison with somebody else."]
      - ["1!", "Being able to produce a good at a higher opportunity cost than others."]
      - ["1!", "Being able to make more of a good than anyone else."]
      - ["1", "good cost produce others of the"]
"Why don't antibiotics work on viruses?":
  - reference: "They target bacterial structures such as cell walls and ribosomes. Viruses lack these and use the host's cells to replicate."
    answers:
      - ["5", "viruses lack the targets"]
      - ["5", "Antibiotics don't work on viruses because they disrupt bacterial machinery like the cell wall, and viruses have none, relying on our cells instead."]
      - ["5", "the drug breaks parts that only bacteria have"]
      - ["5", "no cell wall or own metabolisim to attack"]
      - ["4", "They only kill bacteria."]
      - ["3", "viruses aren't really alive"]
      - ["2", "Because viruses are a different thing and need different treatment."]
      - ["1!", "Viruses have thicker cell walls that the drug can't get through."]
      - ["1", "ribosomes host walls cells bacterial"]
      - ["1!", "Viruses have become resistant through overuse."]
"What is product-market fit?":
  - reference: "When a product satisfies strong demand in a market, shown by retention and organic growth."
    answers:
      - ["5", "the market really wants your product"]
      - ["5", "Product-market fit is the point at which a product meets a real need well enough that customers stay, pay and recommend it."]
      - ["5", "you've built something lots of people would be upset to lose"]
      - ["5", "product solves a real need for enough custmers"]
      - ["4", "When users keep coming back."]
      - ["3", "when sales are going up"]
      - ["2", "It's when there is a fit between the product and the market."]
      - ["1!", "When the product has been launched with every feature on the roadmap."]
      - ["1", "demand retention growth market organic"]
      - ["1!", "Setting your price equal to your competitors'."]
"Can sound travel through a vacuum?":
  - reference: "No, needs a medium"
    answers:
      - ["5", "no"]
      - ["5", "Sound cannot travel through a vacuum, since it's a mechanical wave and needs particles to pass it on."]
      - ["5", "there's nothing there to vibrate, so silence"]
      - ["5", "nope no air"]
      - ["4", "I doubt it"]
      - ["3!", "No, and neither can light."]
      - ["2", "Sound is a wave which travels at different speeds in different places."]
      - ["1!", "Yes, needs no medium"]
      - ["1!", "It can, and faster as there's no air in the way."]
      - ["0", "mine is really loud on carpet"]
"Nominal vs real GDP?":
  - reference: "Real is adjusted for inflation; nominal is at current prices."
    answers:
      - ["5", "real strips out inflation"]
      - ["5", "Nominal GDP values output at today's prices, whereas real GDP uses base-year prices so that it shows true changes in production."]
      - ["5", "nominal can grow just because things cost more, real only if more is made"]
      - ["5", "current vs constant prices"]
      - ["4", "The difference is inflation."]
      - ["3", "real is better for comparing years"]
      - ["2", "They are two ways in which the size of an economy is measured."]
      - ["1!", "Nominal is adjusted for inflation; real is at current prices."]
      - ["1", "inflation prices current adjusted"]
      - ["1!", "Nominal is the forecast and real is what actually happened."]
"What is a vanity metric?":
  - reference: "A number that looks impressive but doesn't reflect real value or guide decisions, e.g. total sign-ups."
    answers:
      - ["5", "looks good, not actionable"]
      - ["5", "A vanity metric is a figure like page views that flatters the team but says little about the health of the business. Retention is more useful."]
      - ["5", "a stat for bragging that tells you nothing about what to do"]
      - ["5", "impresive but meaningless number"]
      - ["4", "things like total downloads that only ever go up"]
      - ["3", "a bad metric"]
      - ["2", "A type of metric which product managers often discuss."]
      - ["1!", "The one number that best reflects the value customers get."]
      - ["1", "number decisions sign-ups value total"]
      - ["1!", "A measure of how attractive the interface is."]
"Mitosis vs meiosis?":
  - reference: "Mitosis makes two identical diploid cells for growth. Meiosis makes four varied haploid gametes."
    answers:
      - ["5", "2 identical cells vs 4 haploid gametes"]
      - ["5", "Mitosis is one division producing two copies of a body cell, while meiosis is two divisions producing sex cells with half the chromosomes and new combinations."]
      - ["5", "first clones cells for growing and healing, second makes eggs and sperm with half the DNA"]
      - ["5", "mitosis same chromosome number, meosis halves it for gametes"]
      - ["4", "Mitosis is for body cells and meiosis is for sex cells."]
      - ["3", "mitosis makes two identical cells"]
      - ["2", "Both are processes by which cells divide in living things."]
      - ["1!", "Meiosis makes two identical diploid cells. Mitosis makes four haploid gametes."]
      - ["1", "diploid haploid gametes two four cells"]
      - ["1!", "Mitosis happens in animals and meiosis in plants."]
"What two properties define a public good?":
  - reference: "Non-rival, non-excludable"
    answers:
      - ["5", "nonexcludable and nonrivalrous"]
      - ["5", "The two properties of a public good are non-rivalry and non-excludability, which lead to free riding, as with street lights."]
      - ["5", "can't stop anyone using it and my use doesn't reduce yours"]
      - ["5", "non rivalry + non exludability"]
      - ["4", "everyone can use it and it doesn't run out"]
      - ["3", "non-excludable"]
      - ["2", "It's good for the public and is of benefit to society."]
      - ["1!", "Rival, excludable"]
      - ["1!", "Cheap and made by the government."]
      - ["0", "econ is tomorrow's revision"]
"What is a half-life?":
  - reference: "Time for half the nuclei in a radioactive sample to decay."
    answers:
      - ["5", "time for half to decay"]
      - ["5", "A half-life is the time it takes for a radioactive substance's activity to fall by half, so after two a quarter is left."]
      - ["5", "how long till only 50% of the stuff remains"]
      - ["5", "time for the ammount to halve"]
      - ["4", "A measure of how fast something decays."]
      - ["3!", "time for half to decay, so it's all gone after two"]
      - ["2", "An important quantity in the study of radioactivity."]
      - ["1!", "Half of the time that a sample takes to decay completely."]
      - ["1", "nuclei sample time radioactive of the"]
      - ["0", "great game, still waiting for 3"]
"What are economies of scale?":
  - reference: "Average cost per unit falls as output grows, e.g. fixed costs are spread out."
    answers:
      - ["5", "more volume, lower unit cost"]
      - ["5", "Economies of scale are the cost advantages of size: fixed costs are spread over more units and bulk buying is cheaper."]
      - ["5", "making a million is cheaper apiece than making ten"]
      - ["5", "avg cost drops as you produce more"]
      - ["4", "Big firms have cost advantages."]
      - ["3", "buying in bulk"]
      - ["2", "They're the economies that are connected with a firm's scale."]
      - ["1!", "Average cost per unit rises as output grows."]
      - ["1", "cost unit output fixed average"]
      - ["1!", "A ranking of countries by the size of their GDP."]
"List the 4 Ps of marketing.":
  - reference: "Product, price, place, promotion"
    answers:
      - ["5", "price, promotion, product, place"]
      - ["5", "The 4 Ps of marketing are product, price, place and promotion, together known as the marketing mix."]
      - ["5", "what you sell, what you charge, where you sell it, how you advertise"]
      - ["5", "product pricing placement promo"]
      - ["4", "product, price, promotion"]
      - ["3", "price and product"]
      - ["2!", "profit, planning, price, power, passion"]
      - ["1!", "Strengths, weaknesses, opportunities, threats"]
      - ["2", "Four words beginning with P that every marketer should know."]
      - ["0", "no idea tbh"]
"Why does water boil at a lower temperature at altitude?":
  - reference: "Air pressure is lower. Water boils when its vapour pressure equals the surrounding pressure, which then takes less heat."
    answers:
      - ["5", "lower air pressure"]
      - ["5", "Water boils at a lower temperature at altitude because atmospheric pressure is reduced, so vapour pressure matches it sooner. Food takes longer to cook."]
      - ["5", "less atmosphere pushing down so bubbles form more easily"]
      - ["5", "less presure up there"]
      - ["4", "The air is thinner."]
      - ["3", "because the pressure is different"]
      - ["2", "Conditions on a mountain are quite unlike those at sea level."]
      - ["1!", "Air pressure is higher, so it takes less heat."]
      - ["1!", "You're closer to the sun, which helps heat the water."]
      - ["1", "vapour heat surrounding water equals"]
"What is the advantage of a freemium model?":
  - reference: "A free tier removes the barrier to trying it, bringing in many users cheaply, some of whom upgrade."
    answers:
      - ["5", "cheap acquisition, then upsell"]
      - ["5", "The advantage of freemium is that people can experience the value with no risk, so the user base grows fast and a fraction convert to paid."]
      - ["5", "loads of folks give it a go as it costs nothing and the hooked ones end up paying"]
      - ["5", "low barier to signup, funnel to premium"]
      - ["4", "You get lots of users quickly."]
      - ["3!", "it attracts users, and nearly all of them pay"]
      - ["2", "It combines free and premium, which is a popular business model."]
      - ["1!", "Every user pays up front, so revenue is guaranteed."]
      - ["1", "tier users upgrade barrier free"]
      - ["1!", "Free users cost nothing to serve and need no product."]
"Why diversify a portfolio?":
  - reference: "Assets don't all move together, so spreading money cuts risk without necessarily cutting expected return."
    answers:
      - ["5", "reduces risk"]
      - ["5", "You diversify a portfolio because losses in one holding are offset by others, removing company-specific risk, although market risk remains."]
      - ["5", "one firm going bust won't wipe you out"]
      - ["5", "uncorrelated assets lower volatilty"]
      - ["4", "Don't put all your eggs in one basket."]
      - ["3!", "it lowers risk and guarantees you never lose money"]
      - ["2", "Because financial advisers agree that a diverse portfolio is best."]
      - ["1!", "Assets all move together, so spreading money raises the return."]
      - ["1", "assets return money expected of the"]
      - ["1!", "To avoid having to pay any tax on the gains."]
"What is moral hazard?":
  - reference: "Taking more risk because someone else bears the cost. E.g. insured people are less careful, or banks expect bailouts."
    answers:
      - ["5", "being protected makes you reckless"]
      - ["5", "Moral hazard is the tendency to behave more riskily when shielded from the consequences, which is why insurers use deductibles."]
      - ["5", "you stop locking the bike once you know it'd be replaced for free"]
      - ["5", "more risk taking when others pay for the losess"]
      - ["4", "When insurance changes how people behave."]
      - ["3", "a problem with bank bailouts"]
      - ["2", "A hazard of a moral nature that can arise in economics."]
      - ["1!", "When sicker people are the ones most likely to buy insurance."]
      - ["1", "risk cost insured banks bailouts"]
      - ["1!", "Taking less risk because someone else bears the cost."]
