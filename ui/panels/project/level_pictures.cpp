#include "ui/panels/project/level_pictures.h"

#include "core/base/tasks/parallel.h"
#include "core/shading/shade.h"

#include <utility>

namespace scarp {

const LevelPictures::Picture& LevelPictures::of(const std::string& name, const Level& level) {
    constexpr std::size_t mostAtOnce = 12;
    const Picture& picture = pictures_[name];
    if (picture.level != level && !task_ && wanted_.size() < mostAtOnce) {
        wanted_.push_back({name, level});
    }
    return picture;
}

std::span<const LevelLink> LevelPictures::linksIn(const std::string& name) const {
    const auto found = pictures_.find(name);
    return found != pictures_.end() ? found->second.links : std::span<const LevelLink>();
}

void LevelPictures::update() {
    if (task_ && task_->finished()) {
        for (Order& order : std::exchange(task_, nullptr)->take()) {
            Picture& picture = pictures_[order.name];
            picture.level = std::move(order.level);
            picture.texture.set(order.image);
            picture.links = std::move(order.links);
        }
    }
    if (wanted_.empty()) {
        return;
    }
    const int side = pictures_.size() <= 128 ? 512 : 192; // so that all together stay within about 100 MB
    task_ = std::make_unique<Task<std::vector<Order>>>(
        [orders = std::exchange(wanted_, {}), side](Progress& progress) mutable {
            const auto make = [&](std::size_t i) {
                orders[i].image = thumbnailOf(orders[i].level, side);
                orders[i].links = linksOf(orders[i].level);
            };
            parallelFor(orders.size(), 1, make, &progress);
            return std::move(orders);
        });
}

} // namespace scarp
