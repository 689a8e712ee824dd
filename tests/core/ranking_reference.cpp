#include "tests/core/ranking_reference.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace roughcut::testing {
namespace {

constexpr double kClose = 1e-10;

/// What the blocks under a set tell, up to a constant: γ, variable-precision γ, or mutual information.
double told(const Table& table, const MeasureSettings& settings, const Indices& attributes) {
  std::map<Indices, std::map<Index, double>> blocks;
  for (Index row = 0; row < table.rowCount(); ++row) {
    Indices values;
    for (const Index attribute : attributes) values.push_back(table.columns[attribute].codes[row]);
    blocks[values][table.decisions[row]] += table.counts[row];
  }
  double sum = 0;
  for (const auto& [values, classes] : blocks) {
    double size = 0;
    double majority = 0;
    for (const auto& [decision, count] : classes) {
      size += count;
      majority = std::max(majority, count);
    }
    if (settings.kind == MeasureKind::information) {
      for (const auto& [decision, count] : classes) sum += count * std::log(count / size);
    } else if (settings.kind == MeasureKind::precision) {
      sum += size * std::max(0.0, (majority / size - settings.precision) / (1 - settings.precision));
    } else if (classes.size() == 1) {
      sum += size;
    }
  }
  return sum;
}

double twoDeviations(const Table& table, const Column& column) {
  double known = 0;
  double sum = 0;
  double squares = 0;
  for (Index row = 0; row < table.rowCount(); ++row) {
    if (column.codes[row] == column.missingCode()) continue;
    const double number = column.numbers[column.codes[row]];
    known += table.counts[row];
    sum += table.counts[row] * number;
    squares += table.counts[row] * number * number;
  }
  return 2 * std::sqrt(known * squares - sum * sum) / known;
}

double treeDistance(const Column& column, Index first, Index second) {
  const Hierarchy& tree = column.tree;
  Index height = 0;
  Index shared = 0;
  for (Index node = 0; node < tree.size(); ++node) {
    height = std::max(height, tree.depth(node));
    if (tree.isUnder(first, node) && tree.isUnder(second, node)) shared = std::max(shared, tree.depth(node));
  }
  return (tree.depth(first) + tree.depth(second) - 2.0 * shared) / (2 * height);
}

double distance(const Table& table, const Column& column, DistanceKind kind, const Cell& cell, Index code) {
  if (cell.code == Cell::kLeftOut || std::cmp_equal(cell.code, code)) return 0;
  if (code == column.missingCode() || std::cmp_equal(cell.code, column.missingCode())) return 1;
  if (column.scale == Scale::nominal) {
    if (kind != DistanceKind::tree || column.tree.size() == 0 || cell.code < 0) return 1;
    return treeDistance(column, column.valueConcepts[cell.code], column.valueConcepts[code]);
  }
  const double difference = std::abs(cell.number - column.numbers[code]);
  if (column.scale == Scale::ordinal || kind == DistanceKind::raw) return difference;
  const double spread = twoDeviations(table, column);
  return spread > 0 ? difference / spread : 1;
}

double integral(const Table& table, const RankSettings& settings, const std::vector<double>& degrees,
                std::map<Indices, double>& known) {
  std::vector<double> levels = degrees;
  std::ranges::sort(levels);
  double score = 0;
  double below = 0;
  for (const double level : levels) {
    Indices reaching;
    for (Index attribute = 0; attribute < degrees.size(); ++attribute) {
      if (degrees[attribute] >= level) reaching.push_back(attribute);
    }
    if (!known.contains(reaching)) known[reaching] = referenceMeasure(table, settings.measure, reaching);
    const double measure = known[reaching];
    score = settings.aggregate == Aggregate::sugeno ? std::max(score, std::min(level, measure))
                                                    : score + (level - below) * measure;
    below = level;
  }
  return score;
}

double average(const Table& table, const std::vector<double>& degrees) {
  double sum = 0;
  double weights = 0;
  for (Index attribute = 0; attribute < degrees.size(); ++attribute) {
    sum += table.columns[attribute].weight * degrees[attribute];
    weights += table.columns[attribute].weight;
  }
  return sum / weights;
}

double topsis(const Table& table, const std::vector<ReferenceRow>& rows, const std::vector<double>& degrees) {
  double fromBest = 0;
  double fromWorst = 0;
  for (Index attribute = 0; attribute < degrees.size(); ++attribute) {
    double best = 0;
    double worst = 1;
    double squares = 0;
    for (const ReferenceRow& row : rows) {
      best = std::max(best, row.degrees[attribute]);
      worst = std::min(worst, row.degrees[attribute]);
      squares += table.counts[row.row] * row.degrees[attribute] * row.degrees[attribute];
    }
    const double scale = table.columns[attribute].weight / std::sqrt(squares);
    fromBest = std::hypot(fromBest, scale * (best - degrees[attribute]));
    fromWorst = std::hypot(fromWorst, scale * (degrees[attribute] - worst));
  }
  return fromBest == 0 ? 1 : fromWorst / (fromBest + fromWorst);
}

bool level(const ReferenceRow& a, const ReferenceRow& b) {
  return std::abs(a.score - b.score) < kClose && std::abs(a.meanDegree - b.meanDegree) < kClose;
}

}  // namespace

double referenceMeasure(const Table& table, const MeasureSettings& settings, const Indices& attributes) {
  const Indices all = firstIndices(table.columns.size());
  if (settings.kind == MeasureKind::typed) {
    double best = attributes == all ? 1 : 0;
    for (const TypedValue& typed : settings.capacity) {
      if (std::ranges::includes(attributes, typed.attributes)) best = std::max(best, typed.value);
    }
    return best;
  }
  Indices others;
  std::ranges::set_difference(all, attributes, std::back_inserter(others));
  const double most = told(table, settings, all);
  const double range = most - told(table, settings, {});
  return range < kClose ? NAN : (most - told(table, settings, others)) / range;
}

std::vector<ReferenceRow> referenceRanking(const Table& table, const RankSettings& settings,
                                           const Case& newCase) {
  std::vector<ReferenceRow> rows(table.rowCount());
  for (Index row = 0; row < rows.size(); ++row) {
    rows[row].row = row;
    for (Index attribute = 0; attribute < newCase.size(); ++attribute) {
      const Column& column = table.columns[attribute];
      rows[row].degrees.push_back(
          1 / (1 + distance(table, column, settings.distances, newCase[attribute], column.codes[row])));
      rows[row].meanDegree += rows[row].degrees.back() / static_cast<double>(newCase.size());
    }
  }
  std::map<Indices, double> known;
  for (ReferenceRow& row : rows) {
    if (settings.usesMeasure())
      row.score = integral(table, settings, row.degrees, known);
    else
      row.score = settings.aggregate == Aggregate::topsis ? topsis(table, rows, row.degrees)
                                                          : average(table, row.degrees);
  }
  std::ranges::stable_sort(rows, [](const ReferenceRow& a, const ReferenceRow& b) {
    return std::abs(a.score - b.score) >= kClose ? a.score > b.score : a.meanDegree > b.meanDegree + kClose;
  });
  return rows;
}

Indices referenceWinners(const Table& table, const std::vector<ReferenceRow>& ranking, Count voters) {
  std::size_t end = 0;
  for (Count rows = 0; end < ranking.size() && (rows < voters || level(ranking[end], ranking[end - 1]));
       ++end)
    rows += table.counts[ranking[end].row];
  const double range = ranking.front().score - ranking[end - 1].score;
  std::map<Index, double> votes;
  double most = 0;
  for (const ReferenceRow& voter : std::span(ranking).first(end)) {
    const double fall = range < kClose ? 0 : (ranking.front().score - voter.score) / range;
    most = std::max(most, votes[table.decisions[voter.row]] +=
                          table.counts[voter.row] * std::lerp(1, 1.0 / voters, fall));
  }
  Indices winners;
  for (const auto& [decision, vote] : votes) {
    if (vote > most - kClose) winners.push_back(decision);
  }
  return winners;
}

Case randomCase(Random& random, const Table& table) {
  Case cells;
  for (const Column& column : table.columns) {
    const Index kind = random.below(10);
    if (kind == 0)
      cells.emplace_back();
    else if (kind == 1)
      cells.push_back({Cell::kUnseen, column.scale == Scale::nominal ? NAN : random.below(14) - 4.875});
    else
      cells.push_back(Cell::of(column, random.below(kind == 2 ? column.codeCount() : column.valueCount)));
  }
  return cells;
}

}  // namespace roughcut::testing
