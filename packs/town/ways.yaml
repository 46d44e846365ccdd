# These keep their doors closed, so nobody sees in from the street. A level that has neither open to walk into
# gets no doors.
doors:
  watch_house: {every: watch_house}
  town_hall: {every: town_hall}
