#include "core/base/criticaltask.h"

namespace patchbay {

void Errands::adopt(Owned<Errand> errand)
{
    connect(errand.get(), &Errand::over, this, [this, done = errand.get()] {
        std::erase_if(m_errands, [done](const Owned<Errand> &each) { return each.get() == done; });
        emit errandOver();
    });
    m_errands.push_back(std::move(errand));
}

bool Errands::isAnyCommitted() const
{
    return std::ranges::any_of(m_errands, [](const Owned<Errand> &each) { return each->isCommitted(); });
}

void Errands::dropUncommitted()
{
    std::erase_if(m_errands, [](const Owned<Errand> &each) { return !each->isCommitted(); });
}

} // namespace patchbay
