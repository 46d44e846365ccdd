# The town's own trades, indoors.
interiors:
  tastes:
    soldier: {of: me.job == 'watchman' or trait.violence > 75}
    maker: {of: "me.job in ['artisan', 'builder', 'smith', 'tailor', 'miller']"}
  types:
    shop: {places: [shop, bakery]}
    workshop: {places: [workshop, smithy, mill, tailor]}
    office: {places: [office, clinic, watch_house, town_hall]}
    public: {places: [library, school, temple, theatre, bathhouse]}
