// Times the jobs of peer-jobs.mjs in the native build. See programs.mjs for the contract.

#include <chrono>
#include <iomanip>
#include <iostream>
#include <map>
#include <numeric>
#include <string>

#include "core/decide/evaluation.hpp"
#include "core/rough/reducts.hpp"

namespace roughcut {
namespace {

template <class T>
T read() {
  T value{};
  std::cin >> value;
  return value;
}

template <class T>
std::vector<T> readList() {
  std::vector<T> items(read<Index>());
  for (T& item : items) item = read<T>();
  return items;
}

Table readTable() {
  Table table;
  table.columns.resize(read<Index>());
  for (Column& column : table.columns) {
    column.valueCount = read<Index>();
    column.codes = readList<Index>();
  }
  std::vector<Indices> parents(read<Index>());
  for (Indices& above : parents) above = readList<Index>();
  table.tree = Hierarchy(std::move(parents));
  table.decisions = readList<Index>();
  table.counts = readList<Count>();
  return table;
}

template <Learner learner>
double countRules(TrainingSet& data) {
  RuleSettings settings;
  settings.learner = learner;
  // The API's default for CN2.
  if (learner == Learner::cn2) settings.minAccuracy = 0;
  return train(data, VotingSettings{.rules = settings})->rules()->size();
}

double countReducts(TrainingSet& data) {
  constexpr Index kListed = 1000;
  return Reducer(data).all(kListed).reducts.size();
}

double greedyLength(TrainingSet& data) { return Reducer(data).greedy().size(); }

double dependency(TrainingSet& data) {
  Indices attributes(data.attributeCount());
  std::iota(attributes.begin(), attributes.end(), 0);
  return Refiner(data).dependency(attributes);
}

double choquetAccuracy(TrainingSet& data) {
  Indices folds(data.table().rowCount());
  for (Index row = 0; row < folds.size(); ++row) folds[row] = row % kDefaultFolds;
  std::vector<Tested> results;
  for (const Fold& fold : givenFolds(data, folds)) results.push_back(testFold(data, {}, fold));
  return evaluate(data.table(), {}, results).accuracy;
}

void printRuns(const std::string& name, double repeatFor) {
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;
  const std::map<std::string, double (*)(TrainingSet&)> jobs{
      {"strongest rules", countRules<Learner::strength>},
      {"all reducts", countReducts},
      {"one greedy reduct", greedyLength},
      {"LEM2", countRules<Learner::lem2>},
      {"CN2", countRules<Learner::cn2>},
      {"AQ", countRules<Learner::aq>},
      {"positive region", dependency},
      {"Choquet, ten folds", choquetAccuracy}};
  const auto job = jobs.at(name);
  const Table table = readTable();
  const auto end = Clock::now() + Seconds(repeatFor);
  do {
    // As in the API, where opening a study makes its dataset.
    TrainingSet data(table);
    const auto start = Clock::now();
    const double answer = job(data);
    const Seconds taken = Clock::now() - start;
    std::cout << std::setprecision(17) << taken.count() << ' ' << answer << '\n';
  } while (Clock::now() < end);
}

}  // namespace
}  // namespace roughcut

int main(int count, char** args) try {
  if (count == 3) {
    roughcut::printRuns(args[1], std::stod(args[2]));
  } else {
#ifndef __clang__
    std::cout << "g++ ";
#endif
    std::cout << __VERSION__ << '\n';
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
