#include "exercises/rats/rules/plan/local_search.hpp"

#include <algorithm>

namespace tapet::rats {

LocalSearch::LocalSearch(const Puzzle& puzzle, std::span<const Index> posts, std::size_t cats)
    : cover_(puzzle), posts_(posts), shortlist_(std::min(posts.size(), 8 * cats + 64)) {
  for (const Index post : posts) {
    if (best_.posts.size() < cats && cover_.meetsANewNeed(post)) {
      cover_.add(post);
      best_.posts.push_back(post);
    }
  }
  best_.won = cover_.won();
  // The cat that is being moved is left out of the cover.
  if (!best_.posts.empty()) {
    cover_.remove(best_.posts.front());
  }
}

bool LocalSearch::step() {
  if (best_.posts.empty()) {
    return false;
  }
  if (next_ == shortlist_) {
    return nextCat();
  }
  const Index post = posts_[next_++];
  if (const std::int64_t won = cover_.wonWith(post); won > best_.won) {
    best_.posts[cat_] = post;
    best_.won = won;
    catsUnmoved_ = 0;
  }
  return true;
}

bool LocalSearch::nextCat() {
  if (++catsUnmoved_ >= best_.posts.size()) {
    if (shortlist_ == posts_.size()) {
      return false;
    }
    shortlist_ = std::min(posts_.size(), 4 * shortlist_);
    catsUnmoved_ = 0;
  }
  cover_.add(best_.posts[cat_]);
  cat_ = (cat_ + 1) % best_.posts.size();
  cover_.remove(best_.posts[cat_]);
  next_ = 0;
  return true;
}

}  // namespace tapet::rats
