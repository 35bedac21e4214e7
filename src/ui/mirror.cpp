#include "ui/mirror.hpp"

#include <algorithm>
#include <utility>

namespace tapet::ui {

void Mirror::beginFrame() {
  // An action may ask for a node that it brings about, which is only there in the next frame.
  if (!hadActions_ || std::ranges::contains(nodes_, focus_, &Node::id)) {
    focus_.clear();
  }
  nodes_.clear();
  parents_ = {Parent{}};
  hadActions_ = !actions_.empty();
}

bool Mirror::endFrame() {
  actions_.clear();
  return hadActions_;
}

void Mirror::add(Node node) {
  Parent& parent = parents_.back();
  if (node.id.empty()) {
    node.id = parent.id + '/' + std::to_string(parent.unnamedChildren++);
  }
  node.parent = parent.id;
  node.rect = node.rect.moved(-parent.origin);
  nodes_.push_back(std::move(node));
}

void Mirror::within(Node node, const std::function<void(Node&)>& content) {
  const std::size_t position = nodes_.size();
  const float scrolled = node.role == Role::Scroller ? toFloat(node.number) : 0;
  const Point origin = node.rect.topLeft() - Point(0, scrolled);
  add(std::move(node));
  // Adding children moves the nodes, so the content amends a copy.
  Node amended = nodes_[position];
  parents_.push_back({.id = amended.id, .origin = origin});
  content(amended);
  parents_.pop_back();
  nodes_[position] = std::move(amended);
}

std::optional<Action> Mirror::take(std::string_view id, Action::Kind kind) {
  const auto found =
      std::ranges::find_if(actions_, [&](const Action& action) { return action.id == id && action.kind == kind; });
  if (found == actions_.end()) {
    return std::nullopt;
  }
  Action taken = std::move(*found);
  actions_.erase(found);
  return taken;
}

}  // namespace tapet::ui
