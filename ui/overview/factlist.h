#pragma once

#include "ui/theme/metrics.h"

#include <QFormLayout>
#include <QHash>

class QLabel;

namespace patchbay {

/// Captions with their values, in the order in which they were first shown.
class FactList : public QFormLayout
{
    Q_OBJECT
public:
    FactList();

    /// A fact with no value is left out. `name` is its label's object name.
    void show(const QString &name, const QString &title, const QString &value, const QFont &font = fonts::body());

private:
    QHash<QString, QLabel *> m_values;
};

} // namespace patchbay
