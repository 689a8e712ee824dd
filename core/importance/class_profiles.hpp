#pragma once

#include <vector>

#include "core/table/dataset.hpp"

namespace roughcut {

using Profile = std::vector<double>;

/// Each class as a point, placed so that classes which the conditions tell apart least lie closest.
///
/// An attribute adds the squared Hellinger distance between two classes' shares of its values. An ordered
/// attribute is first put in bins of about equal size, each sharing with its neighbours, so that near values
/// count as alike.
std::vector<Profile> classProfiles(const Dataset& data);

}  // namespace roughcut
